from typing import Any

from django.utils import timezone
from rest_framework.request import Request
from rest_framework.response import Response

from engine import BAGH_BAKRI, GOAT, parse_position
from engine.search.levels import LEVELS
from rooms.api.inputs import Boolean, Choice, Input, Integer, RulesetId, SideChoice, Text
from rooms.api.paging import PageQuery, newest_first
from rooms.api.rule_problems import PositionImpossible, PositionUnreadable
from rooms.api.schema import list_of, operation
from rooms.api.views import ApiView
from rooms.campaign.problems import LevelLocked
from rooms.campaign.services import start_level
from rooms.campaign.wishes import wished_level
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
    # The schema declares no default for `ruleset` and `ai_level`, since a generated client would
    # send it along with a `campaign_level` that contradicts it.
    ruleset = RulesetId(
        required=False, help_text=f"An id from GET /rulesets. `{BAGH_BAKRI.id}` if left out."
    )
    side = SideChoice(default=GOAT, help_text="Your side against the AI.")
    ai_level = Integer(
        required=False,
        min_value=1,
        max_value=len(LEVELS),
        help_text=f"{DEFAULT_AI_LEVEL} if left out.",
    )
    campaign_level = Integer(
        required=False,
        help_text="A level of that side from GET /campaign. It sets `ruleset` and `ai_level`, "
        "and allows no `clock` or `position`.",
    )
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
        refusals=[PositionUnreadable, PositionImpossible, LevelLocked, CapReached],
    )
    def post(self, request: Request) -> Response:
        wish = self.body(NewGameInput)
        admit_to_game(self.user)
        return Response(snapshot(self._start(wish)), status=201)

    def _start(self, wish: dict[str, Any]) -> Game:
        if "campaign_level" in wish:
            return start_level(
                user=self.user,
                level=wished_level(wish),
                private=wish["private"],
                now=timezone.now(),
            )
        ruleset, side = wish.get("ruleset", BAGH_BAKRI), wish["side"] or random_side()
        ai_level = wish.get("ai_level", DEFAULT_AI_LEVEL)
        opponent = Ai(ai_level) if wish["opponent"] == "ai" else self.user
        return start_game(
            players={side: self.user, side.opponent: opponent},
            ruleset=ruleset,
            position=parse_position(wish["position"], ruleset) if "position" in wish else None,
            time_control=wish.get("clock"),
            private=wish["private"],
            now=timezone.now(),
        )
