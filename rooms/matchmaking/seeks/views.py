from datetime import timedelta
from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.api.inputs import Integer, SideChoice
from rooms.core.api.outputs import AskedSide, Time, list_of, open_choice
from rooms.core.api.paging import PageQuery, newest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import WaitQuery, wait_if
from rooms.core.callers import User
from rooms.core.limits.budgets import CREATIONS, CapReached
from rooms.core.problems import POSITION_REFUSALS, AccountRequired, Forbidden, NotFound
from rooms.matchmaking.seeks import services
from rooms.matchmaking.seeks.models import Seek, SeekStatus
from rooms.matchmaking.seeks.selectors import SEEK_ENDED, open_seeks
from rooms.matchmaking.seeks.services import SeekMatched
from rooms.play.clocks.serializers import TimeControlInput, TimeControlSerializer
from rooms.play.games.problems import AlreadyPlaying
from rooms.play.games.terms import GameTerms, TermsInput, TermsSerializer


class NewSeekInput(TermsInput):
    clock = TimeControlInput()
    side = SideChoice(required=False, help_text="Without one, your sides are kept in balance.")
    house_after_seconds = Integer(
        required=False,
        min_value=0,
        max_value=int(services.CORRESPONDENCE_LIFE.total_seconds()),
        help_text="With nobody found by then, the house bot nearest in rating takes the seek.",
    )


class SeekSerializer(TermsSerializer):
    id = serializers.CharField()
    status = open_choice(*SeekStatus.values)
    game_id = serializers.CharField(allow_null=True)
    clock = TimeControlSerializer()
    side = AskedSide(help_text="The side asked for.")
    house_at = Time(
        allow_null=True, help_text="When a house bot takes it. Null if the server has none."
    )
    created_at = Time()
    expires_at = Time(
        allow_null=True, help_text="While it waits. Any poll or socket of yours renews a live seek."
    )


def export_seeks(user: User) -> dict[str, Any]:
    seeks = Seek.objects.filter(user=user).order_by("created_at")
    return {"seeks": SeekSerializer(seeks, many=True).data}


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
        return newest_first(request, open_seeks(now).filter(user=self.user), SeekSerializer)

    @operation(
        "createSeek",
        "Ask for a game against any fair opponent",
        body=NewSeekInput,
        responses={201: SeekSerializer},
        refusals=[
            AccountRequired,
            Forbidden,
            services.SeekTooSoon,
            AlreadyPlaying,
            CapReached,
            *POSITION_REFUSALS,
        ],
    )
    def post(self, request: Request) -> Response:
        asked = self.body(NewSeekInput)
        seconds = asked.get("house_after_seconds")
        seek = services.create_seek(
            user=self.user,
            terms=GameTerms.asked_in(asked),
            side=asked.get("side"),
            house_after=None if seconds is None else timedelta(seconds=seconds),
            now=timezone.now(),
        )
        return Response(SeekSerializer(seek).data, status=201)


class SeekView(ApiView):
    @operation(
        "getSeek",
        "Get my seek, or wait for its match",
        query=[WaitQuery],
        responses={200: SeekSerializer},
        refusals=[NotFound, CapReached],
    )
    def get(self, request: Request, seek_id: str) -> Response:
        seek = services.poll_seek(seek_id=seek_id, user=self.user, now=timezone.now())
        answer = Response(SeekSerializer(seek).data)
        return wait_if(seek.is_waiting, self, answer, SEEK_ENDED.topic(seek.id))

    @operation(
        "cancelSeek",
        "Cancel my seek",
        responses={200: SeekSerializer},
        refusals=[NotFound, SeekMatched],
    )
    def delete(self, request: Request, seek_id: str) -> Response:
        seek = services.cancel_seek(seek_id=seek_id, user=self.user, now=timezone.now())
        return Response(SeekSerializer(seek).data)
