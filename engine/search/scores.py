"""A score is an integer from one side's point of view: 0 is level, and more is better."""

import math

WIN = 30_000
"""A forced win scores this less the plies that it takes; a forced loss, the negative."""

DECISIVE = 29_000
"""Only forced wins and losses score beyond this."""

SCALE = 100
DRAW_MARGIN = 300
"""With best play, the log-odds of a win are about (estimate - DRAW_MARGIN) / SCALE, and those of
at least a draw (estimate + DRAW_MARGIN) / SCALE."""

_PRACTICAL_SCALE = 250
"""People err, so their chances change more gently than that: a goat, some 200, is worth 19%."""


def winning_chances(score: int) -> float:
    """The share of the points to expect, from 0 to 1, where a draw counts a half."""
    if abs(score) > DECISIVE:
        return float(score > 0)
    return 1 / (1 + math.exp(-score / _PRACTICAL_SCALE))


def plies_to_end(score: int) -> int | None:
    """How long the forced win or loss takes, or None if the score is an estimate."""
    return WIN - abs(score) if abs(score) > DECISIVE else None
