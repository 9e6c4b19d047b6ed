"""Estimates what a side is worth, together with every player's strength.

Neither the goats' plain score nor the stored ratings would do. The first is misled when the strong
prefer a side. The second have already absorbed the advantage of whoever always takes it.
"""

from collections.abc import Iterable
from datetime import datetime

import numpy as np

from engine import GOAT
from rooms.competition.ratings.glicko import SCALE
from rooms.competition.ratings.models import RatingChange, SideAdvantage

# What is believed before any game, as standard deviations in rating points. The second keeps a
# handful of games from claiming a large advantage.
_STRENGTH_SPREAD = 350
_ADVANTAGE_SPREAD = 100
_CLOSE_ENOUGH = 0.001
_MOST_STEPS = 1000


def fit_goat_advantage(results: Iterable[tuple[str, str, float]]) -> float:
    """The most probable value in a Bradley-Terry model, from (goat, tiger, the goat's score)."""
    numbers: dict[str, int] = {}
    games = np.fromiter(
        (
            (numbers.setdefault(goat, len(numbers)), numbers.setdefault(tiger, len(numbers)), score)
            for goat, tiger, score in results
        ),
        dtype=[("goat", np.intp), ("tiger", np.intp), ("score", float)],
    )
    goats, tigers, scores = games["goat"], games["tiger"], games["score"]
    players = len(numbers)
    strength_prior = (SCALE / _STRENGTH_SPREAD) ** 2
    advantage_prior = (SCALE / _ADVANTAGE_SPREAD) ** 2

    strengths, advantage = np.zeros(players), 0.0
    for _ in range(_MOST_STEPS):
        expected = 1 / (1 + np.exp(strengths[tigers] - strengths[goats] - advantage))
        surprise, weight = scores - expected, expected * (1 - expected)
        slopes = np.bincount(goats, surprise, players) - np.bincount(tigers, surprise, players)
        bends = np.bincount(goats, weight, players) + np.bincount(tigers, weight, players)
        # A Newton step for each unknown by itself. Three of them explain each game's surprise, so
        # each takes a third.
        steps = (slopes - strength_prior * strengths) / (3 * bends + strength_prior)
        step = (surprise.sum() - advantage_prior * advantage) / (3 * weight.sum() + advantage_prior)
        strengths, advantage = strengths + steps, advantage + float(step)
        if abs(step) * SCALE < _CLOSE_ENOUGH and np.all(np.abs(steps) * SCALE < 1):
            break
    return advantage * SCALE


def measure_side_advantage(*, ruleset: str, now: datetime) -> SideAdvantage:
    """From the games that counted between two people, who both still have accounts. Unsaved."""
    games = RatingChange.objects.exclude(refund=True).filter(
        ruleset=ruleset, side=GOAT.value, user__is_bot=False, game__tiger_user__is_bot=False
    )
    results = games.values_list("user", "game__tiger_user", "score")
    return SideAdvantage(
        ruleset=ruleset,
        goat_advantage=fit_goat_advantage(results.iterator()),
        games=games.count(),
        fitted_at=now,
    )
