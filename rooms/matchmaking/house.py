"""The house bots: a user for each AI level, so that there is always someone to play.

They sit in online games like anyone. `start_game` hands their side to the AI service.
"""

from django.conf import settings
from django.contrib.auth import get_user_model
from django.contrib.auth.hashers import make_password
from django.db.models import QuerySet

from rooms.competition.ratings.eligibility import RATED_RULESETS
from rooms.competition.ratings.selectors import rating_of
from rooms.core.callers import User
from rooms.play.games.models import Game
from rooms.play.games.problems import account_closed

HOUSE_LEVELS = range(1, 8)


def open_the_house() -> None:
    """Make those that are missing. Nobody can have registered these names, or log in as them."""
    users = get_user_model()
    if settings.HOUSE_BOTS:
        bots = (
            users(username=f"ai-level-{n}", ai_level=n, is_bot=True, password=make_password(None))
            for n in HOUSE_LEVELS
        )
        users.objects.bulk_create(bots, ignore_conflicts=True)


def house_bots() -> QuerySet[User]:
    """Those that play: none if the operator has switched them off, nor one that is suspended."""
    bots = get_user_model().objects.filter(ai_level__isnull=False, is_active=True)
    return bots.order_by("ai_level") if settings.HOUSE_BOTS else bots.none()


def house_bots_by_nearness(ruleset_id: str, rating: float) -> list[User]:
    """None of them plays a ruleset that is not rated."""
    bots = house_bots() if ruleset_id in RATED_RULESETS else ()
    return sorted(bots, key=lambda bot: abs(rating_of(bot, ruleset_id).rating - rating))


def nearest_house_bot(ruleset_id: str, rating: float) -> User | None:
    return next(iter(house_bots_by_nearness(ruleset_id, rating)), None)


def require_house_open(game: Game, asker: User | None) -> None:
    if not settings.HOUSE_BOTS and any(user.is_house for user in game.users):
        raise account_closed()
