"""Each side's levels. Progress is stored by number, so a new level goes at the end."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from engine import GOAT, TIGER, Ruleset, Side, get_ruleset
from rooms.core.problems import FieldError, InvalidRequest
from rooms.core.words import words

# How each solved ruleset ends if neither side errs. `benchmarks.campaign.outcomes` checks it.
OUTCOMES: Mapping[str, str] = {
    "bagh-bakri": "draw",
    "aadu-puli": "draw",
    "fence": "goat",
    "fence-18": "goat",
    "diamond": "goat",
    "herd-19": "draw",
    "herd-18": "draw",
}


@dataclass(frozen=True)
class CampaignLevel:
    """The seed is fixed, so the opponent that a player meets is the one that the tests beat."""

    side: Side
    campaign_level: int
    ruleset: Ruleset
    ai_level: int
    seed: int
    name: str
    description: str

    @property
    def outcome(self) -> str | None:
        return OUTCOMES.get(self.ruleset.id)


def _ladder(side: Side, *rows: tuple[str, int, int, str, str]) -> tuple[CampaignLevel, ...]:
    return tuple(
        CampaignLevel(side, number, get_ruleset(ruleset), ai_level, seed, name, description)
        for number, (ruleset, ai_level, seed, name, description) in enumerate(rows, start=1)
    )


# Ruleset, AI level, seed, name, description.
LEVELS: Mapping[Side, tuple[CampaignLevel, ...]] = {
    GOAT: _ladder(
        GOAT,
        ("fence", 1, 1001, "Behind the Fence", "No tiger jumps along the purple edge."),
        ("bagh-bakri", 1, 1001, "Open Pasture", "The fence is gone. Guard every goat."),
        ("aadu-puli", 2, 1002, "The Hill", "Fifteen goats corner three tigers."),
        ("bagh-bakri", 2, 1002, "Tracks in the Mud", "These tigers know where to stand."),
        ("diamond", 3, 1003, "The Diamond", "Purple paths, but tigers that plan."),
        ("herd-19", 3, 1003, "One Goes Missing", "Nineteen goats leave one more gap."),
        ("fence-18", 4, 1004, "Mended Fence", "A safe edge, but only eighteen goats."),
        ("herd-19", 4, 1004, "Tall Grass", "No shelter, and the tigers set traps."),
        ("fence-18", 5, 1005, "Night Watch", "Stray from the fence, and pay for it."),
        ("herd-19", 5, 1005, "The High Pass", "Nineteen goats, and no room for error."),
        ("fence-18", 6, 1006, "The Long Siege", "Experts prowl around eighteen goats."),
        ("fence-18", 7, 1007, "The Summit", "A forced win exists. Find it."),
    ),
    TIGER: _ladder(
        TIGER,
        ("bagh-bakri", 1, 1001, "First Hunt", "Jump five careless goats."),
        ("fence", 1, 1001, "The Fence", "You can't jump along the purple edge."),
        ("aadu-puli", 2, 1002, "The Hill", "Three tigers hunt on the triangle."),
        ("bagh-bakri", 2, 1002, "Stragglers", "Threaten two goats at once."),
        ("bagh-bakri", 3, 1003, "Wary Herd", "These goats look ahead."),
        ("diamond", 3, 1003, "The Diamond", "The short diagonals allow no kill."),
        ("fence", 3, 1003, "Shut Out", "Lure the goats away from the edge."),
        ("herd-19", 4, 1004, "Thinning Herd", "Fewer goats, but they set traps."),
        ("diamond", 4, 1004, "The Snare", "A full herd closes in. Keep moving."),
        ("herd-18", 5, 1005, "Survivors", "Eighteen goats that give nothing away."),
        ("diamond", 5, 1005, "Closed Ranks", "The full herd is back, and strong."),
        ("herd-18", 6, 2, "Old Horns", "Outwit a herd of experts."),
    ),
}


def requested_level(asked: Mapping[str, Any]) -> CampaignLevel:
    """Refuses whatever would make the game easier than the level, or just different."""
    side, number = asked["side"], asked["campaign_level"]
    if side is None:
        raise InvalidRequest.on(
            "side", "side_needed", words("Each side has its own campaign. Choose goat or tiger.")
        )
    if not 1 <= number <= len(LEVELS[side]):
        raise InvalidRequest.on(
            "campaign_level",
            "out_of_range",
            words("Must be from %(min)s to %(max)s.", min=1, max=len(LEVELS[side])),
        )
    level: CampaignLevel = LEVELS[side][number - 1]

    errors = {}
    if asked["opponent"] != "ai":
        errors["opponent"] = [
            FieldError("fixed_by_level", detail="The campaign is played against the AI.")
        ]
    if asked.get("ruleset", level.ruleset) != level.ruleset:
        errors["ruleset"] = [
            FieldError(
                "fixed_by_level",
                detail=f"This level is played under {level.ruleset.id}. Leave it out.",
            )
        ]
    if asked.get("ai_level", level.ai_level) != level.ai_level:
        errors["ai_level"] = [
            FieldError(
                "fixed_by_level",
                detail=f"This level's opponent has level {level.ai_level}. Leave it out.",
            )
        ]
    if "position" in asked:
        errors["position"] = [
            FieldError(
                "fixed_by_level",
                detail="A campaign game begins from the usual start. Leave it out.",
            )
        ]
    # A short clock would cut the opponent's thinking.
    if "clock" in asked:
        errors["clock"] = [
            FieldError("fixed_by_level", detail="A campaign game has no clock. Leave it out.")
        ]
    if errors:
        raise InvalidRequest.of(errors)
    return level
