from django.urls import path
from rest_framework.response import Response

from benchmarks.load.bare.counting import counts_view
from benchmarks.load.bare.models import Note
from gameserver import urls
from rooms.core.api.routes import route
from rooms.core.api.views import ApiView
from rooms.core.threads import executors


class NotesView(ApiView):
    write_executor = executors.MOVES

    def post(self, request):
        note = Note.objects.create(author=self.user.pk, text=request.data["move"])
        return Response({"id": note.pk}, status=201)


urlpatterns = [
    route("api/v1/notes", NotesView),
    path("api/v1/counts", counts_view),
    *urls.urlpatterns,
]
