from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.conf import settings
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver
from django.utils import timezone

from rooms.callers import User
from rooms.games.models import Game, Status
from rooms.games.signals import game_ending, game_starting
from rooms.ratings.models import Pool, Rating
from rooms.ratings.profiles import present_rating, present_record
from rooms.ratings.ranks import move_to_pool, pool_of
from rooms.ratings.selectors import history_of, present_change
from rooms.ratings.services import open_ratings, rate_result
from rooms.signals import account_closing, account_exporting


@receiver(game_starting)
def show_the_players_ratings(*, game: Game, now: datetime, **_: Any) -> None:
    if game.rated:
        open_ratings(game, now)


@receiver(game_ending)
def rate_the_game(*, game: Game, now: datetime, **_: Any) -> None:
    if game.rated and game.status == Status.FINISHED:
        rate_result(game, now)


@receiver(account_closing)
def unlist_a_closing_account(*, user: User, **_: Any) -> None:
    move_to_pool(user_id=user.pk, pool=Pool.UNLISTED)


@receiver(pre_delete, sender=settings.AUTH_USER_MODEL)
def unlist_a_deleted_account(*, instance: User, **_: Any) -> None:
    """However it is deleted: the cascade alone would leave it in the tallies."""
    move_to_pool(user_id=instance.pk, pool=Pool.UNLISTED)


@receiver(post_save, sender=settings.AUTH_USER_MODEL)
def follow_the_account(
    *, instance: User, created: bool, update_fields: Collection[str] | None, **_: Any
) -> None:
    """Between leaderboards, as it is suspended, reinstated or marked as a bot."""
    if not created and (update_fields is None or {"is_active", "is_bot"} & set(update_fields)):
        move_to_pool(user_id=instance.pk, pool=pool_of(instance))


@receiver(account_exporting)
def export_ratings(*, user: User, **_: Any) -> dict[str, Any]:
    def section(rating: Rating) -> dict[str, Any]:
        history = history_of(user.pk, rating.ruleset).order_by("at", "pk")
        return {
            **present_rating(rating, timezone.now()),
            "volatility": rating.volatility,
            "record": present_record(rating),
            "history": [present_change(change) for change in history],
        }

    return {"ratings": {each.ruleset: section(each) for each in Rating.objects.filter(user=user)}}
