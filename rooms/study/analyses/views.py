from collections.abc import Callable
from functools import partial

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine import parse_position
from rooms.core.api.inputs import Input, Text
from rooms.core.api.outputs import OptionalText, Shape, open_choice
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import WaitQuery, wait_if
from rooms.core.limits.budgets import CapReached
from rooms.core.problems import NotFound, PositionImpossible, PositionUnreadable
from rooms.core.realtime.long_polls import RESUMED
from rooms.core.words import words
from rooms.play.ai.models import RequestStatus
from rooms.play.rulesets.fields import RulesetId
from rooms.study.analyses.models import Analysis
from rooms.study.analyses.services import (
    ANALYSES,
    InRatedGame,
    analysis_requests,
    refuse_during_rated_game,
    request_analysis,
)

_DRAWN = "The win needs more plies than `no_progress` allows, so the game would be drawn."


class AnalysedMoveSerializer(Shape):
    move = serializers.CharField()
    outcome = open_choice("goat", "tiger", "draw", allow_null=True)
    plies = serializers.IntegerField(allow_null=True, help_text="To the end, where that is known.")
    score = serializers.IntegerField(allow_null=True, help_text="Higher is better for the mover.")
    drawn_by_no_progress = serializers.BooleanField(default=False, help_text=_DRAWN)


class AnalysisSerializer(Shape):
    id = serializers.CharField()
    status = open_choice(*RequestStatus.values)
    ruleset = serializers.CharField()
    position = serializers.CharField()
    exact = serializers.BooleanField(
        source="found.exact", help_text="Whether it comes from a solution, not a search."
    )
    outcome = open_choice("goat", "tiger", "draw", source="found.outcome", allow_null=True)
    drawn_by_no_progress = serializers.BooleanField(
        source="found.drawn_by_no_progress", default=False, help_text=_DRAWN
    )
    best_move = OptionalText(source="found.best_move")
    moves = AnalysedMoveSerializer(source="found.moves", many=True, help_text="Best first.")


class AnalysisInput(Input):
    ruleset = RulesetId()
    position = Text()


def answer_analysis(view: ApiView, analysis: Analysis, status: int = 200) -> Response:
    answer = Response(AnalysisSerializer(analysis).data, status)
    return wait_if(analysis.is_pending, view, answer, analysis_requests.feed.topic(analysis.id))


def ask_and_wait(view: ApiView, ask: Callable[[], Analysis]) -> Response:
    """A long poll runs its view a second time, which must not ask again."""
    view.query(WaitQuery)
    topic = view.request.META.get(RESUMED)
    return answer_analysis(view, Analysis.objects.get(pk=topic.key) if topic else ask(), 201)


class AnalysesView(ApiView):
    write_budget = ANALYSES

    @operation(
        "createAnalysis",
        "Ask for the analysis of a position",
        body=AnalysisInput,
        query=[WaitQuery],
        responses={201: AnalysisSerializer},
        refusals=[PositionUnreadable, PositionImpossible, InRatedGame, CapReached],
    )
    def post(self, request: Request) -> Response:
        asked = self.body(AnalysisInput)
        position = parse_position(asked["position"], asked["ruleset"])
        ask = partial(request_analysis, user=self.user, position=position, now=timezone.now())
        return ask_and_wait(self, ask)


class AnalysisView(ApiView):
    @operation(
        "getAnalysis",
        "Get an analysis, or wait for it",
        query=[WaitQuery],
        responses={200: AnalysisSerializer},
        refusals=[NotFound, InRatedGame, CapReached],
        public=True,
    )
    def get(self, request: Request, analysis_id: str) -> Response:
        analysis = Analysis.objects.filter(pk=analysis_id).first()
        if analysis is None:
            raise NotFound(words("There is no such analysis. They are kept for 7 days."))
        if self.viewer is not None:
            refuse_during_rated_game(self.viewer)
        return answer_analysis(self, analysis)
