"""Each side's levels."""

from dataclasses import dataclass

from engine import BAGH_BAKRI, Ruleset, Side


@dataclass(frozen=True)
class CampaignLevel:
    side: Side
    campaign_level: int
    name: str
    description: str
    ruleset: Ruleset
    ai_level: int
    seed: int
    outcome: str | None


LEVELS = {
    side: tuple(
        CampaignLevel(
            side, n, f"Level {n}", "The plain board.", BAGH_BAKRI, (n + 1) // 2, n, "draw"
        )
        for n in range(1, 13)
    )
    for side in Side
}
