"""Reads the level that a request for a new game asks for."""

from collections.abc import Mapping
from typing import Any

from rooms.campaign.levels import LEVELS, CampaignLevel
from rooms.problems import InvalidRequest


def wished_level(wish: Mapping[str, Any]) -> CampaignLevel:
    """Refuses whatever would make the game easier than the level, or just different."""
    side, number = wish["side"], wish["campaign_level"]
    if side is None:
        raise InvalidRequest.of({"side": ["Each side has its own campaign. Choose goat or tiger."]})
    if not 1 <= number <= len(LEVELS[side]):
        raise InvalidRequest.of({"campaign_level": [f"Must be from 1 to {len(LEVELS[side])}."]})
    level: CampaignLevel = LEVELS[side][number - 1]

    errors = {}
    if wish["opponent"] != "ai":
        errors["opponent"] = ["The campaign is played against the AI."]
    if wish.get("ruleset", level.ruleset) != level.ruleset:
        errors["ruleset"] = [f"This level is played under {level.ruleset.id}. Leave it out."]
    if wish.get("ai_level", level.ai_level) != level.ai_level:
        errors["ai_level"] = [f"This level's opponent has level {level.ai_level}. Leave it out."]
    if "position" in wish:
        errors["position"] = ["A campaign game begins from the usual start. Leave it out."]
    # A short clock would cut the opponent's thinking.
    if "clock" in wish:
        errors["clock"] = ["A campaign game has no clock. Leave it out."]
    if errors:
        raise InvalidRequest.of(errors)
    return level
