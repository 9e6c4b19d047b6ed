"""Plays the levels against each other, and fits the ratings in `engine/search/strengths.py`."""

import math
from collections import Counter
from collections.abc import Mapping

import numpy as np

from benchmarks.ai.games import CLASSICS, level, points
from engine import AADU_PULI, GOAT, TIGER, Game, Ruleset
from engine.search.strengths import Tally

Scores = Mapping[tuple[int, int], tuple[Tally, Tally]]

# A game of level 7 takes as long as 1,000 games of level 3.
GAMES = {
    (2, 1): 200,
    (3, 1): 60,
    (3, 2): 200,
    (4, 2): 60,
    (4, 3): 120,
    (5, 3): 30,
    (5, 4): 80,
    (6, 5): 30,
    (7, 6): 8,
}
RATED_LEVELS = range(1, 8)
ANCHOR_LEVEL, ANCHOR_RATING = 3, 1500
# Before any game, a level is taken to be this far above the one below, give or take.
PRIOR_STEP, PRIOR_SPREAD = 200, 200
SLOPE = math.log(10) / 400


def run() -> None:
    for ruleset in CLASSICS:
        scores = {pair: play(ruleset, *pair) for pair in GAMES}
        ratings, errors = fit(scores)
        print(
            f"{ruleset.id}\n  scores: {scores}\n  ratings: {ratings}\n  standard errors: {errors}"
        )


def play(ruleset: Ruleset, higher: int, lower: int) -> tuple[Tally, Tally]:
    games = GAMES[higher, lower]
    if ruleset is AADU_PULI and higher == 7:
        games //= 2  # Its draws are long.
    as_goats, as_tigers = (
        Counter(
            points(Game.start(ruleset), side, level(higher, seed), level(lower, seed + 1))
            for seed in range(0, games, 2)
        )
        for side in (GOAT, TIGER)
    )
    return (as_goats[1], as_goats[0.5], as_goats[0]), (as_tigers[1], as_tigers[0.5], as_tigers[0])


def fit(scores: Scores) -> tuple[dict[int, int], dict[int, int]]:
    """Each level's rating and its standard error: Bradley-Terry, by Newton's method.

    A draw is half a win, and both sides count alike, as on a server that has fitted no side
    advantage. The errors take each game for a win or a loss, so draws make them err high.
    """
    # The unknowns are the steps from each level to the next.
    below = {n: (np.array(RATED_LEVELS[1:]) <= n).astype(float) for n in RATED_LEVELS}
    spans = np.array([below[higher] - below[lower] for higher, lower in scores])
    tallies = np.array(list(scores.values())).sum(axis=1)
    games, scored = tallies.sum(axis=1), tallies @ (1, 0.5, 0)

    steps = np.full(len(RATED_LEVELS) - 1, float(PRIOR_STEP))
    for _ in range(30):
        expected = 1 / (1 + np.exp(-SLOPE * spans @ steps))
        gradient = SLOPE * (scored - games * expected) @ spans
        gradient -= (steps - PRIOR_STEP) / PRIOR_SPREAD**2
        information = SLOPE**2 * (spans.T * games * expected * (1 - expected)) @ spans
        covariance = np.linalg.inv(information + np.eye(len(steps)) / PRIOR_SPREAD**2)
        steps += covariance @ gradient

    from_anchor = {n: below[n] - below[ANCHOR_LEVEL] for n in RATED_LEVELS}
    return (
        {n: round(ANCHOR_RATING + span @ steps) for n, span in from_anchor.items()},
        {n: round(math.sqrt(span @ covariance @ span)) for n, span in from_anchor.items()},
    )
