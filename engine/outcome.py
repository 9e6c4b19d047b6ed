"""What a move leads to with best play, as a search or a solution tells it."""

from typing import Literal

from engine.search.scores import plies_to_end
from engine.side import Side
from engine.solution import Value

Outcome = Side | Literal["draw"] | None
"""The side that wins with best play, a draw, or None where that is unknown."""

Prospect = tuple[Outcome, int | None]
"""A move's outcome and, where they are known, the plies to the end, counting the move."""


def worth(outcome: Outcome, side: Side) -> int:
    """1 for this side's win, -1 for its loss, and 0 for a draw or an unknown outcome."""
    return 1 if outcome is side else -1 if outcome is side.opponent else 0


def searched_prospect(score: int, side: Side) -> Prospect:
    plies = plies_to_end(score)
    return (None, None) if plies is None else (side if score > 0 else side.opponent, plies)


def solved_prospect(after: Value) -> Prospect:
    return after.winner or "draw", None if after.plies is None else after.plies + 1


def worst_last(outcome: Outcome, plies: int | None, side: Side) -> tuple[int, float]:
    """A sort key: quick wins, slow wins, draws, slow losses, quick losses."""
    gain = worth(outcome, side)
    return -gain, gain * (float("inf") if plies is None else plies) if gain else 0
