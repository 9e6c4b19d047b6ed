"""What a move leads to with best play, as a search or a solution tells it."""

from engine.result import Outcome, worst_last, worth
from engine.search.scores import plies_to_end
from engine.side import Side
from engine.solution import Value

__all__ = ["Outcome", "Prospect", "searched_prospect", "solved_prospect", "worst_last", "worth"]

Prospect = tuple[Outcome, int | None]
"""A move's outcome and, where they are known, the plies to the end, counting the move."""


def searched_prospect(score: int, side: Side) -> Prospect:
    plies = plies_to_end(score)
    return (None, None) if plies is None else (side if score > 0 else side.opponent, plies)


def solved_prospect(after: Value) -> Prospect:
    return after.winner or "draw", None if after.plies is None else after.plies + 1
