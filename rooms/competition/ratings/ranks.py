"""Keeps each leaderboard's tallies in step with its ratings.

A rank is a sum over the tallies above a sort key. There is at most one for each whole rating, so
that sum costs the same however many people play.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction
from django.db.models import F, QuerySet

from rooms.competition.ratings.models import Pool, Rating, Tally
from rooms.core.callers import User
from rooms.core.sweeper import first_ids, for_each

# Added to an established rating's sort key, which puts it above every provisional one.
ESTABLISHED = 10_000


def pool_of(user: User) -> Pool:
    if user.is_cheat or not user.is_active:
        return Pool.UNLISTED
    return Pool.BOTS if user.is_bot else Pool.HUMANS


@contextmanager
def locked_ratings(ratings: QuerySet[Rating]) -> Iterator[Sequence[Rating]]:
    """Lock ratings, and save what the block does to them, with their places on leaderboards.

    Ratings and tallies are each taken in one order, so two transactions never wait for each other.
    """
    with transaction.atomic(savepoint=False):
        locked = list(ratings.select_for_update(no_key=True).order_by("pk"))
        before = _places(locked)
        yield locked
        for rating in locked:
            rating.sort_key = _sort_key(rating)
            rating.save()
        moved = _places(locked)
        moved.subtract(before)
        for (ruleset, pool, sort_key), players in sorted(moved.items()):
            if players:
                place = {"ruleset": ruleset, "pool": pool, "sort_key": sort_key}
                Tally.objects.bulk_create([Tally(**place, players=0)], ignore_conflicts=True)
                Tally.objects.filter(**place).update(players=F("players") + players)


def move_to_pool(*, user_id: str, pool: Pool) -> None:
    with locked_ratings(Rating.objects.filter(user=user_id)) as ratings:
        for rating in ratings:
            rating.pool = pool


def mark_provisional(*, rating_id: int, now: datetime) -> None:
    with locked_ratings(Rating.objects.filter(pk=rating_id, provisional_at__lte=now)) as ratings:
        for rating in ratings:
            rating.provisional_at = None


def _sort_key(rating: Rating) -> int | None:
    if rating.pool == Pool.UNLISTED or not rating.games:
        return None
    return round(rating.rating) + (ESTABLISHED if rating.provisional_at else 0)


def _places(ratings: Sequence[Rating]) -> Counter[tuple[str, str, int]]:
    return Counter(
        (rating.ruleset, str(rating.pool), rating.sort_key)
        for rating in ratings
        if rating.sort_key is not None
    )


def demote_idle_ratings(now: datetime) -> None:
    idle = first_ids(Rating.objects.filter(provisional_at__lte=now))
    for_each(idle, lambda rating_id: mark_provisional(rating_id=rating_id, now=now))
