"""The rulesets that the campaign adds. They are published, so none may ever change.

Each keeps all eight symmetries of the square, which makes it as cheap to solve as it can be.
"""

from dataclasses import replace

from engine.board import SQUARE
from engine.ruleset import Ruleset

_EDGES = ("a1 b1 c1 d1 e1", "a5 b5 c5 d5 e5", "a1 a2 a3 a4 a5", "e1 e2 e3 e4 e5")
_DIAMOND = ("c1 b2 a3", "c1 d2 e3", "a3 b4 c5", "e3 d4 c5")


def _square(id: str, name: str, *, goats: int, purple: tuple[str, ...] = ()) -> Ruleset:
    plain = Ruleset(id, SQUARE, tigers=("a1", "e1", "a5", "e5"), goats=goats, opening_goats=4)
    return replace(plain.with_purple(*purple, id=id), name=name)


FENCE = _square("fence", "Fence", goats=20, purple=_EDGES)
FENCE_18 = _square("fence-18", "Fence, 18 goats", goats=18, purple=_EDGES)
DIAMOND = _square("diamond", "Diamond", goats=20, purple=_DIAMOND)
HERD_19 = _square("herd-19", "Herd of 19", goats=19)
HERD_18 = _square("herd-18", "Herd of 18", goats=18)

CAMPAIGN_RULESETS = (FENCE, FENCE_18, DIAMOND, HERD_19, HERD_18)
