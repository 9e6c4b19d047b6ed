"""How a game ends, or would end with best play."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from engine.side import Side

Outcome = Side | Literal["draw"] | None
"""The side that wins with best play, a draw, or None where that is unknown."""


class Reason(StrEnum):
    GOATS_KILLED = "goats_killed"
    TIGERS_TRAPPED = "tigers_trapped"
    GOATS_TRAPPED = "goats_trapped"
    REPETITION = "repetition"
    NO_PROGRESS = "no_progress"


@dataclass(frozen=True, slots=True)
class Result:
    """How the rules ended a game. A draw has no winner."""

    winner: Side | None
    reason: Reason


def worth(outcome: Outcome, side: Side) -> int:
    """1 for this side's win, -1 for its loss, and 0 for a draw or an unknown outcome."""
    return 1 if outcome is side else -1 if outcome is side.opponent else 0


def worst_last(
    outcome: Outcome, plies: int | None, side: Side, drawn_by_no_progress: bool = False
) -> tuple[float, float]:
    """A sort key: quick wins, slow wins, draws, slow losses, quick losses. What `no_progress`
    will draw stands next to the draws."""
    gain = worth(outcome, side)
    length = float("inf") if plies is None else plies
    return -gain / (2 if drawn_by_no_progress else 1), gain * length if gain else 0
