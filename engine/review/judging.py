"""Grades a move by how much it gives away."""

from collections.abc import Sequence
from enum import StrEnum

from engine.result import worth
from engine.review.options import Option
from engine.side import Side


class Judgement(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_fault(self) -> bool:
        return self not in (Judgement.BEST, Judgement.GOOD)


# The most that a best move, a good move, an inaccuracy and a mistake may give away.
_PLIES = (0, 4, 12, float("inf"))
_CHANCES = (0.005, 0.07, 0.15, 0.25)
_MARKS = dict(zip(Judgement, (100, 90, 60, 30, 0), strict=True))


def judge(played: Option, best: Option, side: Side, *, exact: bool) -> Judgement:
    if exact and worth(played.outcome, side) < worth(best.outcome, side):
        return Judgement.BLUNDER
    plies = plies_given_away(played, best)
    if plies is None:
        judgement = _grade(best.chances - played.chances, _CHANCES)
    else:
        judgement = _grade(plies, _PLIES)
    if exact and judgement is Judgement.BLUNDER:
        return Judgement.MISTAKE
    if played.outcome != best.outcome and judgement is not Judgement.BLUNDER:
        return Judgement.MISTAKE
    misses_a_win_in_one = bool(plies) and best.plies == 1
    if misses_a_win_in_one and not judgement.is_fault:
        return Judgement.INACCURACY
    return judgement


def plies_given_away(played: Option, best: Option) -> int | None:
    """How much longer the win takes, or how much sooner the loss comes, where both are known."""
    if played.outcome != best.outcome or played.plies is None or best.plies is None:
        return None
    return abs(played.plies - best.plies)


def accuracy(judgements: Sequence[Judgement]) -> float | None:
    if not judgements:
        return None
    return round(sum(_MARKS[judgement] for judgement in judgements) / len(judgements), 1)


def _grade(given_away: float, limits: Sequence[float]) -> Judgement:
    grades = zip(Judgement, limits, strict=False)
    return next((grade for grade, most in grades if given_away <= most), Judgement.BLUNDER)
