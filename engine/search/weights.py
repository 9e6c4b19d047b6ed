"""The evaluation's weights."""

import numpy as np
from numpy.typing import NDArray

from engine.ruleset import Ruleset
from engine.search.kernels.layout import RULES

Weights = NDArray[np.int32]


def weights_for(ruleset: Ruleset) -> Weights:
    weights = np.zeros(RULES["weights"].shape, np.int32)
    weights[..., :15] = [60, -200, -20, -80, -4, 10, 5, 0, 0, 20, 40, 10, 10, -10, -5]
    weights[:, :, 1, 2:4] = 0
    return weights * 16
