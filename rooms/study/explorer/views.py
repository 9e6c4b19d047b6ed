from contextlib import suppress
from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.api.outputs import Shape, open_choice
from rooms.core.api.schema import operation
from rooms.core.api.waiting import WaitQuery
from rooms.core.limits.budgets import Budget, CapReached
from rooms.core.problems import POSITION_REFUSALS, RateLimited, TokenRequired
from rooms.study.analyses.models import Analysis
from rooms.study.analyses.position_views import StudiedPositionQuery, StudiedPositionView
from rooms.study.analyses.services import InRatedGame
from rooms.study.explorer.selectors import OWN_GAMES, Tally, explore

OWN_EXPLORING = Budget("own_exploring", 120, 60, "look-ups among their own games by one user")


class ExplorerQuery(StudiedPositionQuery, WaitQuery):
    mine = serializers.BooleanField(
        default=False,
        help_text=f"Only my latest {OWN_GAMES} games against people, private ones too.",
    )
    wait_seconds = serializers.FloatField(
        default=5, min_value=0, max_value=60, help_text="How long to wait for the outcomes."
    )


class TallySerializer(Shape):
    games = serializers.IntegerField()
    goat_wins = serializers.IntegerField()
    draws = serializers.IntegerField()
    tiger_wins = serializers.IntegerField()
    outcome = open_choice("goat", "tiger", "draw", allow_null=True)


class ExploredMoveSerializer(TallySerializer):
    move = serializers.CharField()
    symmetric_moves = serializers.ListField(
        child=serializers.CharField(), help_text="Others that mirror it here, and count as it."
    )


class ExplorerSerializer(TallySerializer):
    """The counts say how the games went, and `outcome` how best play ends, where that is known."""

    ruleset = serializers.CharField()
    position = serializers.CharField()
    exact = serializers.BooleanField(help_text="Whether the outcomes come from a solution.")
    moves = ExploredMoveSerializer(many=True, help_text="The most played first.")


class ExplorerView(StudiedPositionView):
    @operation(
        "explorePosition",
        "See what people played in a position, and how it went",
        query=[ExplorerQuery],
        responses={200: ExplorerSerializer},
        refusals=[*POSITION_REFUSALS, TokenRequired, InRatedGame, CapReached],
        public=True,
    )
    def get(self, request: Request) -> Response:
        """Public, finished games between people count, with all symmetric positions as one."""
        query = self.query(ExplorerQuery)
        position = self.position_in(query)
        if query["mine"]:
            OWN_EXPLORING.spend(self.user.pk)
        reached, played = explore(position, self.user if query["mine"] else None)
        analysis = Analysis(ruleset=position.ruleset.id, position=str(position), status="")
        if reached.games:
            with suppress(RateLimited, CapReached):  # The counts are worth having by themselves.
                analysis = self.analysis_of(position)
        outcomes = {each["move"]: each["outcome"] for each in analysis.found["moves"]}
        moves = []
        for tally in played:
            move, *others = map(str, tally.moves)
            named = {"move": move, "symmetric_moves": others, "outcome": outcomes.get(move)}
            moves.append(_counts(tally) | named)
        shown = vars(analysis) | analysis.found | _counts(reached) | {"moves": moves}
        answer = Response(ExplorerSerializer(shown).data)
        return self.once_done(analysis, answer, query["wait_seconds"])


def _counts(tally: Tally) -> dict[str, Any]:
    names = ("goat_wins", "draws", "tiger_wins")
    return {"games": tally.games, **dict(zip(names, tally.results, strict=True))}
