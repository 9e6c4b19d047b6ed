from typing import Any

from engine import Side
from rooms.callers import User
from rooms.campaign.levels import LEVELS, CampaignLevel
from rooms.campaign.models import Progress
from rooms.times import iso


def progress_of(user: User | None, side: Side) -> dict[int, Progress]:
    if user is None:
        return {}
    return {each.campaign_level: each for each in Progress.objects.filter(user=user, side=side)}


def highest_unlocked(progress: dict[int, Progress]) -> int:
    return 1 + max((number for number, each in progress.items() if each.wins), default=0)


def campaign_of(user: User | None, side: Side) -> list[dict[str, Any]]:
    """That side's levels, each with the user's results."""
    progress = progress_of(user, side)
    highest = highest_unlocked(progress)
    return [
        {
            **_present_level(level),
            "unlocked": level.campaign_level <= highest,
            **present_results(progress.get(level.campaign_level) or Progress()),
        }
        for level in LEVELS[side]
    ]


def present_results(progress: Progress) -> dict[str, Any]:
    best = {
        "game_id": progress.best_game_id,
        "takebacks": progress.best_takebacks,
        "plies": progress.best_plies,
        "won_at": iso(progress.best_won_at),
    }
    return {
        "won": progress.wins > 0,
        "record": {"wins": progress.wins, "draws": progress.draws, "losses": progress.losses},
        "best": best if progress.wins else None,
    }


def _present_level(level: CampaignLevel) -> dict[str, Any]:
    return {
        "campaign_level": level.campaign_level,
        "side": level.side.value,
        "name": level.name,
        "description": level.description,
        "ruleset": level.ruleset.id,
        "ai_level": level.ai_level,
        "outcome": level.outcome,
    }
