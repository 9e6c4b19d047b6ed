"""Keeps a user's ratings in step with their account."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from django.conf import settings
from django.db.models.signals import post_save, pre_delete
from django.dispatch import receiver

from rooms.competition.ratings.models import Pool, Rating
from rooms.competition.ratings.ranks import move_to_pool, pool_of
from rooms.competition.ratings.selectors import history_of
from rooms.competition.ratings.serializers import (
    RatingChangeSerializer,
    RatingSerializer,
    RecordBySideSerializer,
)
from rooms.core.callers import User

_DECIDE_THE_POOL = {"is_active", "is_bot", "is_cheat"}


def unlist(user: User, now: datetime) -> None:
    move_to_pool(user_id=user.pk, pool=Pool.UNLISTED)


@receiver(pre_delete, sender=settings.AUTH_USER_MODEL)
def unlist_a_deleted_account(*, instance: User, **_: Any) -> None:
    """However it is deleted: the cascade alone would leave it in the tallies."""
    move_to_pool(user_id=instance.pk, pool=Pool.UNLISTED)


@receiver(post_save, sender=settings.AUTH_USER_MODEL)
def follow_the_account(
    *, instance: User, created: bool, update_fields: Collection[str] | None, **_: Any
) -> None:
    """Between leaderboards, as it is suspended, reinstated or marked as a bot or a cheat."""
    if not created and (update_fields is None or _DECIDE_THE_POOL & set(update_fields)):
        move_to_pool(user_id=instance.pk, pool=pool_of(instance))


def export_ratings(user: User) -> dict[str, Any]:
    def section(rating: Rating) -> dict[str, Any]:
        history = history_of(user.pk, rating.ruleset).order_by("at", "pk")
        return {
            **RatingSerializer(rating).data,
            "volatility": rating.volatility,
            "record": RecordBySideSerializer(rating).data,
            "history": RatingChangeSerializer(history, many=True).data,
        }

    return {"ratings": {each.ruleset: section(each) for each in Rating.objects.filter(user=user)}}
