"""Estimates a position: a weighted sum of its features and, on the square board, a small network.

It is all integer arithmetic, so every machine gets the same score.
"""

from numba import int16, int32

from engine.search.kernels.compiling import kernel
from engine.search.kernels.features import measure
from engine.search.kernels.layout import FEATURES, KILL_COUNTS, STAGES, UNITS, Rules, State, Work

GOAT_VALUE = 200
"""What a kill is worth to a search that counts nothing else."""

WEIGHT_SHIFT = 4
"""The weights of features are in sixteenths of a score's unit."""

UNIT_SHIFT = 9
"""The network's units count in 512ths."""


@kernel
def cell_of(state: State) -> int:
    """Which weights apply. The stage is 0 while goats slide, and rises by every four to place.

    A tiger in a chain can only count on stopping, so that is judged as the goats' turn.
    """
    tigers_turn = 0 if state.chain else state.tigers_turn
    stage = min((state.shed + 3) >> 2, STAGES - 1)
    return (stage * KILL_COUNTS + min(state.killed, KILL_COUNTS - 1)) * 2 + tigers_turn


@kernel
def _network(rules: Rules, work: Work, state: State, cell: int) -> int:
    # The inner loops unroll, and the narrow types let the outer one take 16 or 32 units at once.
    total: int = int32(0)
    for unit in range(UNITS):
        level = rules.unit_biases[cell, unit]
        for row in range(5):
            level = int16(level + rules.from_tigers[row, state.tigers >> 5 * row & 31, unit])
            level = int16(level + rules.from_goats[row, state.goats >> 5 * row & 31, unit])
        for feature in range(FEATURES):
            level = int16(level + rules.from_features[feature, unit] * work.features[feature])
        total = int32(total + max(level, int16(0)) * rules.from_units[cell, unit])
    return total >> UNIT_SHIFT


@kernel
def estimate(rules: Rules, work: Work, state: State) -> int:
    """The score of the side to move, in a game that is not over."""
    if work.kills_only:
        return GOAT_VALUE * state.killed * (1 if state.tigers_turn else -1)
    measure(rules, work, state)
    cell = cell_of(state)
    for_goats = _network(rules, work, state, cell) if rules.has_network else 0
    for feature in range(FEATURES):
        for_goats += rules.weights[cell, feature] * work.features[feature]
    for_goats >>= WEIGHT_SHIFT
    return -for_goats if state.tigers_turn else for_goats
