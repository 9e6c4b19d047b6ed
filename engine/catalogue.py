"""The published rulesets. Stored games name them by id, so none may ever change."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType

from engine.board import SQUARE, TRIANGLE
from engine.campaign_rulesets import CAMPAIGN_RULESETS
from engine.errors import UnknownRuleset, quote
from engine.regional_rulesets import REGIONAL_RULESETS
from engine.ruleset import Ruleset

BAGH_CHAL = Ruleset(
    id="bagh-chal", name="Bagh Chal", board=SQUARE, tigers=("a1", "e1", "a5", "e5"), goats=20
)
BAGH_BAKRI = replace(BAGH_CHAL, id="bagh-bakri", name="Bagh Bakri", opening_goats=4)
AADU_PULI = Ruleset(
    id="aadu-puli", name="Aadu Puli", board=TRIANGLE, tigers=("a1", "c2", "d2"), goats=15
)

CLASSICS = (BAGH_BAKRI, BAGH_CHAL, AADU_PULI)
"""Those that are rated, and that `--solve` solves."""

RULESETS: Mapping[str, Ruleset] = MappingProxyType(
    {ruleset.id: ruleset for ruleset in (*CLASSICS, *CAMPAIGN_RULESETS, *REGIONAL_RULESETS)}
)


def get_ruleset(id: str) -> Ruleset:
    try:
        return RULESETS[id]
    except KeyError:
        raise UnknownRuleset(
            f"There is no ruleset {quote(id)}. Choose one of: {', '.join(RULESETS)}."
        ) from None
