from typing import Any

from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from engine import GOAT, parse_position
from engine.search.levels import LEVELS
from rooms.api.inputs import Boolean, Choice, Input, Integer, RulesetId, SideChoice, Text
from rooms.api.paging import PageQuery, newest_first
from rooms.api.rule_problems import PositionImpossible, PositionUnreadable
from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView
from rooms.clocks.serializers import TimeControlInput
from rooms.games.models import Game, Status
from rooms.games.selectors import with_players
from rooms.games.serializers import GameSerializer
from rooms.games.snapshots import snapshot
from rooms.games.starting import Ai, admit_to_game, random_side, start_game
from rooms.limits.budgets import CREATIONS, CapReached

DEFAULT_AI_LEVEL = 3


class NewGameInput(Input):
    opponent = Choice(["ai", "local"], help_text="`local`: one token plays both sides.")
    ruleset = RulesetId()
    side = SideChoice(default=GOAT, help_text="Your side against the AI.")
    ai_level = Integer(default=DEFAULT_AI_LEVEL, min_value=1, max_value=len(LEVELS))
    clock = TimeControlInput(required=False)
    position = Text(required=False, help_text="Where to start, if not at the beginning.")
    private = Boolean(default=False)


class GamesView(ApiView):
    write_budget = CREATIONS

    @operation(
        "listLiveGames",
        "List the public games that are running, to watch",
        query=[PageQuery],
        responses={200: list_of(GameSerializer)},
        public=True,
    )
    def get(self, request: Request) -> Response:
        games = with_players().filter(status=Status.ACTIVE, private=False)
        return newest_first(request, games, snapshot)

    @operation(
        "createGame",
        "Start a game against the AI, or on one device",
        body=NewGameInput,
        responses={201: GameSerializer},
        refusals=[PositionUnreadable, PositionImpossible, CapReached],
    )
    def post(self, request: Request) -> Response:
        wish = self.body(NewGameInput)
        admit_to_game(self.user)
        return Response(snapshot(self._start(wish)), status=201)

    def _start(self, wish: dict[str, Any]) -> Game:
        ruleset, side = wish["ruleset"], wish["side"] or random_side()
        opponent = Ai(wish["ai_level"]) if wish["opponent"] == "ai" else self.user
        return start_game(
            players={side: self.user, side.opponent: opponent},
            ruleset=ruleset,
            position=parse_position(wish["position"], ruleset) if "position" in wish else None,
            time_control=wish.get("clock"),
            private=wish["private"],
            now=timezone.now(),
        )
