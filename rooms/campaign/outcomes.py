"""How each ruleset ends if neither side errs. `benchmarks.campaign.outcomes` checks it."""

from collections.abc import Mapping

# A ruleset that has not been solved is absent.
OUTCOMES: Mapping[str, str] = {
    "bagh-bakri": "draw",
    "aadu-puli": "draw",
    "fence": "goat",
    "fence-18": "goat",
    "diamond": "goat",
    "herd-19": "draw",
    "herd-18": "draw",
}
