from rest_framework.request import Request
from rest_framework.response import Response

from rooms.api.inputs import Choice
from rooms.api.paging import PageQuery, newest_first
from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView
from rooms.games.models import Status
from rooms.games.selectors import played_by, with_players
from rooms.games.serializers import GameSerializer
from rooms.games.snapshots import snapshot


class MyGamesQuery(PageQuery):
    status = Choice(Status.values, required=False)


class MyGamesView(ApiView):
    @operation(
        "listMyGames",
        "List my games",
        query=[MyGamesQuery],
        responses={200: list_of(GameSerializer)},
    )
    def get(self, request: Request) -> Response:
        games = with_players().filter(played_by(self.user.pk))
        if status := self.query(MyGamesQuery).get("status"):
            games = games.filter(status=status)
        return newest_first(request, games, snapshot)
