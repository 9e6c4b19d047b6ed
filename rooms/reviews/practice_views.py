from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from engine.search.levels import LEVELS
from rooms.ai.models import QuestionStatus
from rooms.analyses.budgets import ANALYSES
from rooms.analyses.models import Analysis
from rooms.analyses.serializers import AnalysisSerializer, present_analysis
from rooms.analyses.services import InRatedGame, analyst
from rooms.api.inputs import Boolean, Input, Integer, SideChoice
from rooms.api.rule_problems import PositionImpossible
from rooms.api.schema import operation
from rooms.api.views import ApiView
from rooms.clocks.serializers import TimeControlInput
from rooms.games.creation_views import DEFAULT_AI_LEVEL
from rooms.games.problems import GameNotOver, GameOver, NotAPlayer, NotYourTurn
from rooms.games.serializers import GameSerializer
from rooms.games.snapshots import snapshot
from rooms.games.starting import random_side
from rooms.limits.budgets import CREATIONS, CapReached
from rooms.live.long_polls import RESUMED, WaitQuery, wait_for
from rooms.problems import NotFound
from rooms.reviews.practice import play_on, request_hint


class HintView(ApiView):
    write_budget = ANALYSES

    @operation(
        "requestHint",
        "Ask for the best move in my AI or local game",
        query=[WaitQuery],
        responses={201: AnalysisSerializer},
        refusals=[
            NotFound,
            NotAPlayer,
            NotYourTurn,
            GameOver,
            GameNotOver,
            InRatedGame,
            CapReached,
        ],
    )
    def post(self, request: Request, game_id: str) -> Response:
        """With `wait_seconds`, the answer comes as soon as the hint is `done`."""
        seconds = self.query(WaitQuery)["wait_seconds"]
        if waited_for := request.META.get(RESUMED):
            hint = Analysis.objects.get(pk=waited_for.key)
        else:
            hint = request_hint(game_id=game_id, user=self.user, now=timezone.now())
        answer = Response(present_analysis(hint), status=201)
        if hint.status != QuestionStatus.PENDING:
            return answer
        return wait_for(self, answer, analyst.feed.topic(hint.id), seconds=seconds)


class PlayOnInput(Input):
    ply = Integer(required=False, min_value=0, help_text="Start after it. By default, the last.")
    side = SideChoice(required=False, help_text="Your side. By default, the side to move.")
    ai_level = Integer(default=DEFAULT_AI_LEVEL, min_value=1, max_value=len(LEVELS))
    clock = TimeControlInput(required=False)
    private = Boolean(required=False, help_text="By default, as private as the replay.")


class PlayOnView(ApiView):
    write_budget = CREATIONS

    @operation(
        "playOn",
        "Play on against the AI from a ply of a game",
        body=PlayOnInput,
        responses={201: GameSerializer},
        refusals=[NotFound, GameNotOver, InRatedGame, PositionImpossible, CapReached],
    )
    def post(self, request: Request, game_id: str) -> Response:
        wish = self.body(PlayOnInput)
        if "side" in wish:
            wish["side"] = wish["side"] or random_side()
        game = play_on(game_id=game_id, user=self.user, now=timezone.now(), **wish)
        return Response(snapshot(game), status=201)
