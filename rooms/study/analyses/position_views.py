"""All that an analysis board needs to know of a position, in one request."""

from typing import Any

from django.utils import timezone
from django.utils.cache import patch_vary_headers
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine import Position, parse_position
from rooms.core.api.outputs import Shape, side_field
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import wait_for
from rooms.core.limits.budgets import CapReached
from rooms.core.problems import POSITION_REFUSALS, BreaksRule, NotNotation, Unavailable
from rooms.core.realtime.long_polls import RESUMED
from rooms.play.ai.models import RequestStatus
from rooms.play.games.board import describe
from rooms.play.games.serializers import ResultSerializer
from rooms.play.rulesets.fields import RulesetId
from rooms.study.analyses.models import Analysis
from rooms.study.analyses.services import InRatedGame, analysis_requests, refuse_during_rated_game
from rooms.study.analyses.shared import shared_analysis
from rooms.study.analyses.views import AnalysedMoveSerializer, AnalysisSerializer

_PATIENCE_SECONDS = 20
# An estimate is kept for less long, since the solution may arrive.
_FRESH_SECONDS = {True: 86_400, False: 600}


class StudiedPositionQuery(serializers.Serializer[Any]):
    ruleset = RulesetId()
    position = serializers.CharField(required=False, help_text="By default, the start.")


class LineQuery(StudiedPositionQuery):
    moves = serializers.CharField(
        default="", allow_blank=True, max_length=6_000, help_text="With commas between them."
    )


class LineMoveSerializer(Shape):
    move = serializers.CharField()
    position = serializers.CharField(help_text="After the move.")


class PositionLineSerializer(Shape):
    position = serializers.CharField(help_text="Before the first move.")
    moves = LineMoveSerializer(many=True)


class BoardMoveSerializer(AnalysedMoveSerializer, LineMoveSerializer):
    pass


class PositionAnalysisSerializer(AnalysisSerializer):
    moves = BoardMoveSerializer(many=True, help_text="Every legal move, best first.")
    result = ResultSerializer(allow_null=True, help_text="If the game is over in this position.")
    turn = side_field()
    trapped_tigers = serializers.ListField(child=serializers.CharField())


class StudiedPositionView(ApiView):
    def position_in(self, query: dict[str, Any]) -> Position:
        if self.viewer is not None:
            refuse_during_rated_game(self.viewer)
        if "position" not in query:
            return Position.start(query["ruleset"])
        return parse_position(query["position"], query["ruleset"])

    def analysis_of(self, position: Position) -> Analysis:
        """A long poll runs its view a second time, which must not ask again."""
        topic = self.request.META.get(RESUMED)
        awaited = topic and Analysis.objects.filter(pk=topic.key).first()
        return awaited or shared_analysis(
            position=position, asker=self.limit_key, now=timezone.now()
        )

    def once_done(self, analysis: Analysis, answer: Response, seconds: float) -> Response:
        topic = analysis_requests.feed.topic(analysis.id)
        return wait_for(self, answer, topic, seconds=seconds if analysis.is_pending else 0)


class PositionAnalysisView(StudiedPositionView):
    @operation(
        "getPositionAnalysis",
        "Get the finished analysis of a position, and where each move leads",
        query=[StudiedPositionQuery],
        responses={200: PositionAnalysisSerializer},
        refusals=[*POSITION_REFUSALS, InRatedGame, CapReached],
        public=True,
    )
    def get(self, request: Request) -> Response:
        """The answer waits for the AI service. Without a token, any cache may keep it."""
        position = self.position_in(self.query(StudiedPositionQuery))
        analysis = self.analysis_of(position)
        is_done = analysis.status == RequestStatus.DONE
        if not is_done and RESUMED in request.META:
            raise Unavailable(
                "The AI service is busy or down, and gave no analysis in time. Try again.",
                retry_after_seconds=2,
            )
        answer = Response(PositionAnalysisSerializer(_shown(analysis, position)).data)
        patch_vary_headers(answer, ["Authorization"])
        if is_done and self.viewer is None:
            answer["Cache-Control"] = f"public, max-age={_FRESH_SECONDS[analysis.found['exact']]}"
        return self.once_done(analysis, answer, _PATIENCE_SECONDS)


class LineView(StudiedPositionView):
    @operation(
        "getLine",
        "Check a position and a line of moves, and get the position after each",
        query=[LineQuery],
        responses={200: PositionLineSerializer},
        refusals=[*POSITION_REFUSALS, NotNotation, BreaksRule, InRatedGame],
        public=True,
    )
    def get(self, request: Request) -> Response:
        """It asks nothing of the AI service, and ignores the draw rules."""
        query = self.query(LineQuery)
        position = start = self.position_in(query)
        moves = []
        for text in query["moves"].replace(",", " ").split():
            move = position.parse_move(text)
            position = position.after(move)
            moves.append({"move": move, "position": position})
        return Response(PositionLineSerializer({"position": start, "moves": moves}).data)


def _shown(analysis: Analysis, position: Position) -> dict[str, Any]:
    return {
        **vars(analysis),
        **describe(analysis.ruleset, analysis.position),
        "found": analysis.found,
        "moves": [
            move | {"position": str(position.play(move["move"]))}
            for move in analysis.found["moves"]
        ],
        "result": position.result,
    }
