"""/games: the running games, and new ones that need no second user."""

from typing import Any

from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from engine import BAGH_BAKRI, GOAT
from engine.search.levels import LEVELS
from rooms.competition.campaign.levels import requested_level
from rooms.competition.campaign.services import LevelLocked, start_level
from rooms.core.api.inputs import Boolean, Choice, Input, Integer, SideChoice, Text
from rooms.core.api.outputs import list_of
from rooms.core.api.paging import PageQuery, newest_first
from rooms.core.api.schema import operation
from rooms.core.api.views import ApiView
from rooms.core.limits.budgets import CREATIONS, CapReached
from rooms.core.problems import PositionImpossible, PositionUnreadable
from rooms.play.clocks.serializers import TimeControlInput
from rooms.play.games.models import Game, Status
from rooms.play.games.selectors import with_players
from rooms.play.games.serializers import GameSerializer
from rooms.play.games.snapshots import snapshot
from rooms.play.games.starting import DEFAULT_AI_LEVEL, Ai, random_side, start_game
from rooms.play.games.terms import GameTerms, UnratedReason
from rooms.play.rulesets.fields import RulesetId


class NewGameInput(Input):
    opponent = Choice(["ai", "local"], help_text="`local`: one token plays both sides.")
    # The schema declares no default for `ruleset` and `ai_level`, since a generated client would
    # send it along with a `campaign_level` that contradicts it.
    ruleset = RulesetId(
        required=False,
        help_text=f"An id from /rulesets. `{BAGH_BAKRI.id}` if left out.",
    )
    side = SideChoice(default=GOAT, help_text="Your side against the AI.")
    ai_level = Integer(
        required=False,
        min_value=0,
        max_value=len(LEVELS),
        help_text=f"{DEFAULT_AI_LEVEL} if left out. 0 is for a child's first game.",
    )
    campaign_level = Integer(
        required=False,
        help_text="A level of that side from GET /campaign. It sets `ruleset` and `ai_level`, "
        "and allows no `clock` or `position`.",
    )
    clock = TimeControlInput(required=False)
    position = Text(required=False, help_text="Where to start, if not at the beginning.")
    private = Boolean(default=False)
    rated = Boolean(default=False, help_text="It won't be, and `unrated_reason` will say why.")


class LiveGamesQuery(PageQuery):
    min_ply = serializers.IntegerField(
        default=0, min_value=0, max_value=1000, help_text="1 leaves out games without a move."
    )


class GamesView(ApiView):
    write_budget = CREATIONS

    @operation(
        "listLiveGames",
        "List the public games that are running, to watch",
        query=[LiveGamesQuery],
        responses={200: list_of(GameSerializer)},
        public=True,
    )
    def get(self, request: Request) -> Response:
        min_ply = self.query(LiveGamesQuery)["min_ply"]
        games = with_players().filter(status=Status.ACTIVE, private=False, ply__gte=min_ply)
        return newest_first(request, games, GameSerializer)

    @operation(
        "createGame",
        "Start a game against the AI, or on one device",
        body=NewGameInput,
        responses={201: GameSerializer},
        refusals=[PositionUnreadable, PositionImpossible, LevelLocked, CapReached],
    )
    def post(self, request: Request) -> Response:
        return Response(snapshot(self._start(self.body(NewGameInput))), status=201)

    def _start(self, asked: dict[str, Any]) -> Game:
        if "campaign_level" in asked:
            return start_level(
                user=self.user,
                level=requested_level(asked),
                private=asked["private"],
                unrated_reason=UnratedReason.AGAINST_AI.value if asked["rated"] else "",
                now=timezone.now(),
            )
        side = asked["side"] or random_side()
        ai_level = asked.get("ai_level", DEFAULT_AI_LEVEL)
        opponent = Ai(ai_level) if asked["opponent"] == "ai" else self.user
        reason = UnratedReason.AGAINST_AI if isinstance(opponent, Ai) else UnratedReason.ONE_DEVICE
        return start_game(
            players={side: self.user, side.opponent: opponent},
            terms=GameTerms.asked_in({"ruleset": BAGH_BAKRI, **asked}).unrated(reason),
            asker=self.user,
            now=timezone.now(),
        )
