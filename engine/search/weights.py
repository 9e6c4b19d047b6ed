"""The evaluation's weights, which `python -m benchmarks.ai.tuning` fits to the solution."""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.catalogue import BAGH_CHAL
from engine.ruleset import Ruleset
from engine.search.kernels.layout import FEATURE_NAMES

FILE = Path(__file__).with_name("weights.json")

Weights = dict[str, NDArray[Any]]
"""Arrays by their field of `layout.RULES`."""


def weights_for(ruleset: Ruleset) -> Weights:
    """The network only knows the rules that it was fitted to. Features alone serve all others."""
    if _what_matters(ruleset) != _what_matters(BAGH_CHAL):
        return {"weights": _forgiving(_stored()["general"]["weights"], _spare_goats(ruleset))}
    weights = _stored()["square"]
    in_row = np.arange(32)[:, None] >> np.arange(5) & 1
    rows = {
        side: in_row @ weights[side].reshape(5, 5, -1) for side in ("from_tigers", "from_goats")
    }
    return weights | rows | {"has_network": np.array(1)}


def _spare_goats(ruleset: Ruleset) -> int:
    """How many more kills the goats can bear than in the classic games.

    Those have five goats for each tiger, and end at five kills.
    """
    return max(0, min(ruleset.goats - 5 * len(ruleset.tigers), ruleset.kills_to_win - 5))


def _forgiving(weights: NDArray[Any], kills: int) -> NDArray[Any]:
    """Scores as if there had been this many kills fewer, so that 0 still means level.

    Otherwise goats that are winning would play for a draw, and tigers that are losing shun it.
    """
    shifted = weights.copy()
    shifted[:, FEATURE_NAMES.index("constant")] -= kills * weights[:, FEATURE_NAMES.index("kills")]
    return shifted


def save(sets: Mapping[str, Weights]) -> None:
    plain = {name: {k: v.tolist() for k, v in weights.items()} for name, weights in sets.items()}
    FILE.write_text(json.dumps(plain, separators=(",", ":")).replace("],", "],\n") + "\n")


@cache
def _stored() -> dict[str, Weights]:
    sets = json.loads(FILE.read_text())
    return {name: {k: np.array(v) for k, v in weights.items()} for name, weights in sets.items()}


def _what_matters(ruleset: Ruleset) -> tuple[object, ...]:
    counts = len(ruleset.tigers), ruleset.goats, ruleset.kills_to_win
    return ruleset.board.neighbours, ruleset.jumps, counts
