"""Weights for the rulesets that have no solution.

One set serves every cell. Sets for each cell fit the square board better, but play worse elsewhere.
"""

import numpy as np

from benchmarks.ai.tuning.samples import THREATS, Samples, chances, surprise
from engine.search.kernels.evaluation import WEIGHT_SHIFT
from engine.search.kernels.layout import CELLS, FEATURES, KILL_COUNTS, STAGES
from engine.search.scores import SCALE
from engine.search.weights import Weights

ROUNDS = 25
ONE_ROW_IN = 5


def fit_general(samples: Samples) -> Weights:
    """Logistic regression by a damped Newton's method, with a constant for each stage and turn."""
    cells = np.arange(CELLS)
    constants = np.eye(2 * STAGES)[cells // (2 * KILL_COUNTS) * 2 + cells % 2]
    some = slice(None, None, ONE_ROW_IN)
    inputs = np.hstack([samples.features[some], constants[samples.cells[some]]])
    fitted = np.zeros(inputs.shape[1])
    for _ in range(ROUNDS):
        log_odds = inputs @ fitted
        predicted = chances(log_odds)
        curvature = (predicted * (1 - predicted)).sum(axis=0) + 0.03
        hessian = inputs.T * curvature @ inputs + np.eye(len(fitted))
        gradient = inputs.T @ surprise(log_odds, samples.standings[some]) + fitted
        fitted -= np.linalg.solve(hessian, gradient)

    weights = np.tile(fitted[:FEATURES], (CELLS, 1))
    weights[:, 0] += constants @ fitted[FEATURES:]
    weights[1::2, THREATS] = 0
    return {"weights": np.rint(weights * (SCALE << WEIGHT_SHIFT)).astype(int)}
