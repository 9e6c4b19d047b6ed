"""Weights for the square board: one hidden layer over pieces and features, trained with Adam."""

import numpy as np

from benchmarks.ai.tuning.samples import KILLS, THREATS, Array, Samples, surprise
from engine.search.kernels.evaluation import UNIT_SHIFT, WEIGHT_SHIFT
from engine.search.kernels.layout import CELLS, FEATURES, UNITS
from engine.search.scores import SCALE
from engine.search.weights import Weights

BATCH = 1024
LEARNING_RATE = 0.008
PIECES = 50
KILL_PREMIUM = 120
"""The solution rates all draws alike, an early kill or none. Against anyone who errs, it counts."""

_GRID = np.arange(25).reshape(5, 5)
SYMMETRIES = [np.rot90(grid, turns).ravel() for grid in (_GRID, _GRID.T) for turns in range(4)]


def fit_network(samples: Samples, epochs: int) -> Weights:
    chance = np.random.default_rng(0)
    standardise = _standardiser(samples.features)
    features = samples.features @ standardise
    net = {
        "inputs": chance.normal(0, 0.15, (PIECES + FEATURES, UNITS)).astype(np.float32),
        "biases": np.zeros((CELLS, UNITS), np.float32),
        "outputs": chance.normal(0, 0.3, UNITS).astype(np.float32),
        "cell_outputs": np.zeros((CELLS, UNITS), np.float32),
        "direct": np.zeros((CELLS, FEATURES), np.float32),
    }
    means = {name: np.zeros_like(weights) for name, weights in net.items()}
    squares = {name: np.zeros_like(weights) for name, weights in net.items()}

    batches = len(features) // BATCH
    for epoch in range(epochs):
        shuffled = chance.permutation(len(features))[: batches * BATCH].reshape(batches, BATCH)
        for step, rows in enumerate(shuffled, start=epoch * batches):
            pieces = samples.pieces[rows][:, :, SYMMETRIES[step % 8]].reshape(BATCH, PIECES)
            inputs = np.hstack([pieces, features[rows]])
            slopes = _gradients(net, inputs, samples.cells[rows], samples.standings[rows])
            rate = LEARNING_RATE * min(step / 100, 1 - step / (epochs * batches))
            for name, slope in slopes.items():
                means[name] += 0.1 * (slope - means[name])
                squares[name] += 0.01 * (slope**2 - squares[name])
                # A cell sees few rows of a batch, so its own outputs move slowly.
                pace = rate * (0.3 if name == "cell_outputs" else 1)
                net[name] -= pace * means[name] / (np.sqrt(squares[name]) + 0.05)
    return _in_integers(net, standardise)


def _standardiser(features: Array) -> Array:
    """The matrix that centres and scales features, through the constant one."""
    scales = 0.5 / (features.std(axis=0, dtype=float) + 0.3)
    matrix = np.diag(scales)
    matrix[0] = -features.mean(axis=0, dtype=float) * scales
    matrix[0, 0] = 1
    return matrix.astype(np.float32)


def _gradients(
    net: dict[str, Array], inputs: Array, cells: Array, standings: Array
) -> dict[str, Array]:
    features = inputs[:, PIECES:]
    units = np.maximum(inputs @ net["inputs"] + net["biases"][cells], 0)
    outputs = net["outputs"] + net["cell_outputs"][cells]
    log_odds = np.vecdot(units, outputs) + np.vecdot(features, net["direct"][cells])

    slope = surprise(log_odds, standings)[:, None]
    unit_slopes = slope * outputs * (units > 0)
    sum_by_cell = np.eye(CELLS, dtype=np.float32)[cells].T
    output_slopes = sum_by_cell @ (slope * units)
    return {
        "inputs": inputs.T @ unit_slopes,
        "biases": sum_by_cell @ unit_slopes,
        "outputs": output_slopes.sum(axis=0),
        "cell_outputs": output_slopes,
        "direct": sum_by_cell @ (slope * features),
    }


def _in_integers(net: dict[str, Array], standardise: Array) -> Weights:
    score, unit = SCALE << WEIGHT_SHIFT, 1 << UNIT_SHIFT
    direct = net["direct"] @ standardise.T
    direct[1::2, THREATS] = 0
    direct[:, KILLS] -= KILL_PREMIUM / SCALE
    scaled = {
        "weights": direct * score,
        "unit_biases": net["biases"] * unit,
        "from_tigers": net["inputs"][:25] * unit,
        "from_goats": net["inputs"][25:PIECES] * unit,
        "from_features": standardise @ net["inputs"][PIECES:] * unit,
        "from_units": (net["outputs"] + net["cell_outputs"]) * score,
    }
    return {name: np.rint(weights).astype(int) for name, weights in scaled.items()}
