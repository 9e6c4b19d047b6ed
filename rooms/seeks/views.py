from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.api.paging import PageQuery, newest_first
from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView
from rooms.limits.budgets import CREATIONS, CapReached
from rooms.live.long_polls import WaitQuery, wait_for
from rooms.problems import AccountRequired, NotFound
from rooms.seeks import services
from rooms.seeks.problems import AlreadyPlaying, SeekMatched
from rooms.seeks.selectors import SEEK_SETTLED, open_seeks, present_seek
from rooms.seeks.serializers import NewSeekInput, SeekSerializer


class SeeksView(ApiView):
    write_budget = CREATIONS

    @operation(
        "listSeeks",
        "List my waiting seeks",
        query=[PageQuery],
        responses={200: list_of(SeekSerializer)},
    )
    def get(self, request: Request) -> Response:
        now = timezone.now()
        services.keep_seeks_alive([self.user.pk], now)
        return newest_first(request, open_seeks(now).filter(user=self.user), present_seek)

    @operation(
        "createSeek",
        "Ask for a game against any fair opponent",
        body=NewSeekInput,
        responses={201: SeekSerializer},
        refusals=[AccountRequired, AlreadyPlaying, CapReached],
    )
    def post(self, request: Request) -> Response:
        wish = self.body(NewSeekInput)
        seek = services.create_seek(
            user=self.user,
            ruleset=wish["ruleset"],
            time_control=wish["clock"],
            rated=wish["rated"],
            side=wish.get("side"),
            now=timezone.now(),
        )
        return Response(present_seek(seek), status=201)


class SeekView(ApiView):
    @operation(
        "getSeek",
        "Get my seek, or wait for its match",
        query=[WaitQuery],
        responses={200: SeekSerializer},
        refusals=[NotFound, CapReached],
    )
    def get(self, request: Request, seek_id: str) -> Response:
        seconds = self.query(WaitQuery)["wait_seconds"]
        seek = services.poll_seek(seek_id=seek_id, user=self.user, now=timezone.now())
        answer = Response(present_seek(seek))
        if not seek.is_waiting:
            return answer
        return wait_for(self, answer, SEEK_SETTLED.topic(seek.id), seconds=seconds)

    @operation(
        "cancelSeek",
        "Cancel my seek",
        responses={200: SeekSerializer},
        refusals=[NotFound, SeekMatched],
    )
    def delete(self, request: Request, seek_id: str) -> Response:
        seek = services.cancel_seek(seek_id=seek_id, user=self.user, now=timezone.now())
        return Response(present_seek(seek))
