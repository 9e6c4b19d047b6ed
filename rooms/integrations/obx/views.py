from collections.abc import Callable
from typing import Any

from django.http import HttpResponse
from django.utils import timezone
from drf_spectacular.utils import OpenApiExample, OpenApiParameter
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine.records.obx import ObxPosition, read_obx_position, write_obx_move
from engine.search.levels import LEVELS
from rooms.core.api.errors import problem_response
from rooms.core.api.inputs import Input, Text, checked
from rooms.core.api.outputs import Shape
from rooms.core.api.schema import Handler, operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import wait_for
from rooms.core.limits.budgets import Budget, CapReached
from rooms.core.problems import (
    MalformedJson,
    NotFound,
    PositionImpossible,
    PositionUnreadable,
    Unavailable,
)
from rooms.core.realtime.long_polls import RESUMED
from rooms.integrations.obx.executor import OBX_EXECUTOR, seconds_queued
from rooms.integrations.obx.services import PATIENCE, ask_for_move, chosen_move, obx_requests

OBX_MOVES = Budget("obx_moves", 120, 60, "OBX moves for one address")


# Refusing is quick, so this keeps the queue short, which each request passes a second time.
_LONGEST_QUEUE_SECONDS = 0.5
_LEVELS = {str(level.ai_level): level.ai_level for level in LEVELS}
_EXAMPLE = "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT t @19 c0 mB1 #g1"
_POSITION = OpenApiParameter(
    "obx",
    description="The position. Required, unless a JSON body holds it.",
    examples=[OpenApiExample("A goat on B1", _EXAMPLE)],
)
_LEVEL = OpenApiParameter("ai_level", int, "path", description=f"From 1 to {len(LEVELS)}.")


class ObxInput(Input):
    obx = Text(trim_whitespace=False, help_text=f"A position, such as `{_EXAMPLE}`.")


class ObxReplySerializer(Shape):
    input = serializers.CharField(help_text="The position as you sent it.")
    obx = serializers.CharField(help_text="The position after the move.")
    move = serializers.CharField(
        help_text="`mC3`, `mA1B1` or `mA1C1(B1)`; `-` if the game is over."
    )


def _obx_operation(name: str, summary: str, **request: Any) -> Callable[[Handler], Handler]:
    return operation(
        name,
        summary,
        responses={200: ObxReplySerializer},
        refusals=[PositionUnreadable, PositionImpossible, MalformedJson, NotFound, CapReached],
        public=True,
        **request,
    )


class _ObxView(ApiView):
    read_executor = write_executor = OBX_EXECUTOR
    write_scope = "read"

    def reply(self, ai_level: int) -> HttpResponse:
        query = self.request.query_params.dict()
        text = (checked(ObxInput, query) if "obx" in query else self.body(ObxInput))["obx"]
        before = read_obx_position(text)
        if topic := self.request.META.get(RESUMED):
            move = chosen_move(topic.key)
            return _moved(text, before, move) if move else _no_move()
        self.allowance = OBX_MOVES.spend(self.address)
        if before.position.result is not None:
            # Front ends send the player's winning move too, and show the end only after a 200.
            return Response({"input": text, "obx": text, "move": "-"})
        if seconds_queued() > _LONGEST_QUEUE_SECONDS:
            return _no_move()
        sent = ask_for_move(position=before.position, ai_level=ai_level, now=timezone.now())
        topic = obx_requests.feed.topic(sent.id)
        seconds_left = PATIENCE.total_seconds() - seconds_queued()
        return wait_for(self, _no_move(), topic, seconds=seconds_left)


def _moved(text: str, before: ObxPosition, named: str) -> Response:
    move = before.position.parse_move(named)
    return Response({"input": text, "obx": str(before.play(move)), "move": write_obx_move(move)})


def _no_move() -> HttpResponse:
    detail = "The AI service is busy or down, and gave no move in time. Try again."
    return problem_response(Unavailable(detail, retry_after_seconds=2))


class ObxView(_ObxView):
    @_obx_operation("getObxMove", "Get the AI's move in an OBX position", query=[_POSITION])
    def get(self, request: Request) -> HttpResponse:
        return self.reply(LEVELS[-1].ai_level)

    @_obx_operation("postObxMove", "Post an OBX position, for the AI's move", body=ObxInput)
    def post(self, request: Request) -> HttpResponse:
        return self.reply(LEVELS[-1].ai_level)


class ObxLevelView(_ObxView):
    """The level is in the path, because front ends append `?obx=` to the address they are given."""

    @_obx_operation(
        "getObxMoveAtLevel", "Get a level's move in an OBX position", query=[_LEVEL, _POSITION]
    )
    def get(self, request: Request, ai_level: str) -> HttpResponse:
        return self.reply(_level(ai_level))

    @_obx_operation(
        "postObxMoveAtLevel",
        "Post an OBX position, for a level's move",
        query=[_LEVEL],
        body=ObxInput,
    )
    def post(self, request: Request, ai_level: str) -> HttpResponse:
        return self.reply(_level(ai_level))


def _level(text: str) -> int:
    if text not in _LEVELS:
        raise NotFound(f"The AI's levels are /obx/1 to /obx/{len(LEVELS)}.")
    return _LEVELS[text]
