from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from engine import parse_position
from rooms.ai.models import QuestionStatus
from rooms.analyses.budgets import ANALYSES
from rooms.analyses.models import Analysis
from rooms.analyses.serializers import AnalysisSerializer, present_analysis
from rooms.analyses.services import InRatedGame, analyst, refuse_during_rated_game, request_analysis
from rooms.api.inputs import Input, RulesetId, Text
from rooms.api.rule_problems import PositionImpossible, PositionUnreadable
from rooms.api.schema import operation
from rooms.api.views import ApiView
from rooms.limits.budgets import CapReached
from rooms.live.long_polls import WaitQuery, wait_for
from rooms.problems import NotFound


class AnalysisInput(Input):
    ruleset = RulesetId()
    position = Text()


class AnalysesView(ApiView):
    write_budget = ANALYSES

    @operation(
        "createAnalysis",
        "Ask for the analysis of a position",
        body=AnalysisInput,
        responses={201: AnalysisSerializer},
        refusals=[PositionUnreadable, PositionImpossible, InRatedGame, CapReached],
    )
    def post(self, request: Request) -> Response:
        wish = self.body(AnalysisInput)
        position = parse_position(wish["position"], wish["ruleset"])
        analysis = request_analysis(user=self.user, position=position, now=timezone.now())
        return Response(present_analysis(analysis), status=201)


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
        seconds = self.query(WaitQuery)["wait_seconds"]
        analysis = Analysis.objects.filter(pk=analysis_id).first()
        if analysis is None:
            raise NotFound("There is no such analysis. They are kept for 7 days.")
        if self.viewer is not None:
            refuse_during_rated_game(self.viewer)
        answer = Response(present_analysis(analysis))
        if analysis.status != QuestionStatus.PENDING:
            return answer
        return wait_for(self, answer, analyst.feed.topic(analysis.id), seconds=seconds)
