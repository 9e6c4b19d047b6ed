from functools import partial

from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from engine.search.levels import LEVELS
from rooms.core.api.inputs import Boolean, Input, Integer, SideChoice
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.api.waiting import WaitQuery
from rooms.core.limits.budgets import CREATIONS, CapReached
from rooms.core.problems import NotFound, PositionImpossible
from rooms.play.clocks.serializers import TimeControlInput
from rooms.play.games.problems import GameNotOver, GameOver, NotAPlayer, NotYourTurn
from rooms.play.games.serializers import GameSerializer
from rooms.play.games.snapshots import snapshot
from rooms.play.games.starting import DEFAULT_AI_LEVEL, random_side
from rooms.study.analyses.services import ANALYSES, InRatedGame
from rooms.study.analyses.views import AnalysisSerializer, ask_and_wait
from rooms.study.reviews.practice import play_on, request_hint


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
        ask = partial(request_hint, game_id=game_id, user=self.user, now=timezone.now())
        return ask_and_wait(self, ask)


class PlayOnInput(Input):
    ply = Integer(required=False, min_value=0, help_text="Start after it. By default, the last.")
    side = SideChoice(required=False, help_text="Your side. By default, the side to move.")
    ai_level = Integer(default=DEFAULT_AI_LEVEL, min_value=0, max_value=len(LEVELS))
    clock = TimeControlInput(required=False)
    private = Boolean(required=False, help_text="By default, as private as the replay.")
    rated = Boolean(default=False, help_text="It won't be, and `unrated_reason` will say why.")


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
        asked = self.body(PlayOnInput)
        if "side" in asked:
            asked["side"] = asked["side"] or random_side()
        game = play_on(game_id=game_id, user=self.user, now=timezone.now(), **asked)
        return Response(snapshot(game), status=201)
