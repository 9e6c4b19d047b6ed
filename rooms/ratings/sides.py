from datetime import datetime

from engine import GOAT
from rooms.ratings.fitting import fit_goat_advantage
from rooms.ratings.models import RatingChange, SideAdvantage


def measure_side_advantage(*, ruleset: str, now: datetime) -> SideAdvantage:
    """From the games that counted between two people, who both still have accounts. Unsaved."""
    games = RatingChange.objects.filter(
        ruleset=ruleset, side=GOAT.value, user__is_bot=False, game__tiger_user__is_bot=False
    )
    results = games.values_list("user", "game__tiger_user", "score")
    return SideAdvantage(
        ruleset=ruleset,
        goat_advantage=fit_goat_advantage(results.iterator()),
        games=games.count(),
        fitted_at=now,
    )
