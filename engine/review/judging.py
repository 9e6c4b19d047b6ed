"""Grades a move by how much it gives away."""

from collections.abc import Sequence
from math import inf, tanh

from engine.result import worth
from engine.review.judgement import Judgement
from engine.review.options import Comparison, Option
from engine.search.scores import plies_to_end, winning_chances
from engine.side import Side

# The most that a best move, a good move, an inaccuracy and a mistake may give away. A score, in
# which a goat is some 200, still tells moves apart where the chances are all but nil.
_PLIES = (0, 4, 12, inf)
_SCORE = (5, 70, 150, inf)
_BLUNDERED_CHANCES = 0.25
# Giving away so much costs about three quarters of what keeping the outcome can cost.
_MANY_PLIES, _MUCH_SCORE = 15, 250


def judge(played: Option, best: Option, side: Side, *, exact: bool) -> Judgement:
    chances_lost = winning_chances(best.score) - winning_chances(played.score)
    is_worse = worsens_outcome(played, best, side)
    if is_worse if exact else chances_lost > _BLUNDERED_CHANCES:
        return Judgement.BLUNDER
    if is_worse:
        return Judgement.MISTAKE
    if played.outcome != best.outcome:  # Only in theory: `no_progress` draws the better one.
        return Judgement.GOOD
    plies = plies_given_away(played, best)
    if plies is None:
        return _grade(_score_given_away(played, best), _SCORE)
    judgement = _grade(plies, _PLIES)
    misses_a_win_in_one = plies > 0 and best.plies == 1
    return Judgement.INACCURACY if misses_a_win_in_one and not judgement.is_fault else judgement


def is_proven(comparison: Comparison, side: Side) -> bool:
    """Whether a solution's values settle the judgement, so that the search has no part in it."""
    played, best, options = comparison
    if played.outcome != best.outcome or worsens_outcome(played, best, side):
        return True
    keeping = [option for option in options if not worsens_outcome(option, best, side)]
    return len(keeping) == 1 or plies_given_away(played, best) is not None


def cost(option: Option, best: Option, side: Side) -> float:
    """1 for a worse outcome, and up to a half for all else that a move gives away."""
    if worsens_outcome(option, best, side):
        return 1
    if (plies := plies_given_away(option, best)) is not None:
        return tanh(plies / _MANY_PLIES) / 2
    return tanh(_score_given_away(option, best) / _MUCH_SCORE) / 2


def worsens_outcome(option: Option, best: Option, side: Side) -> bool:
    return worth(option.outcome_in_time, side) < worth(best.outcome_in_time, side)


def plies_given_away(played: Option, best: Option) -> int | None:
    """How much longer the win takes, or how much sooner the loss comes, where both are known."""
    is_alike = (played.outcome, played.outcome_in_time) == (best.outcome, best.outcome_in_time)
    if not is_alike or played.plies is None or best.plies is None:
        return None
    return abs(played.plies - best.plies)


def _score_given_away(played: Option, best: Option) -> int:
    given_away = max(0, best.score - played.score)
    if (plies_to_end(played.score) is None) != (plies_to_end(best.score) is None):
        return min(given_away, _SCORE[2])  # The search only sees the end of one and not the other.
    return given_away


def _grade(given_away: float, limits: Sequence[float]) -> Judgement:
    return next(grade for grade, most in zip(Judgement, limits, strict=False) if given_away <= most)
