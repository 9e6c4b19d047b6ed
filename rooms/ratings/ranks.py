"""Keeps each leaderboard's tallies in step with its ratings.

A rank is a sum over the tallies above a standing. There is at most one for each whole rating, so
that sum costs the same however many people play.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.db import connection, transaction
from django.db.models import QuerySet

from rooms.callers import User
from rooms.ratings.models import Pool, Rating, Tally

# Added to an established rating's standing, which puts it above every provisional one.
ESTABLISHED = 10_000

_TABLE = Tally._meta.db_table
_ADD = f"""
    INSERT INTO {_TABLE} (ruleset, pool, standing, players) VALUES (%s, %s, %s, %s)
    ON CONFLICT (ruleset, pool, standing) DO UPDATE
    SET players = {_TABLE}.players + excluded.players
"""


def pool_of(user: User) -> Pool:
    if not user.is_active:
        return Pool.UNLISTED
    return Pool.BOTS if user.is_bot else Pool.HUMANS


@contextmanager
def moving(ratings: QuerySet[Rating]) -> Iterator[Sequence[Rating]]:
    """Lock ratings, and save what the block does to them, with their places on leaderboards.

    Ratings and tallies are each taken in one order, so two transactions never wait for each other.
    """
    with transaction.atomic(savepoint=False):
        locked = list(ratings.select_for_update(no_key=True).order_by("pk"))
        before = _places(locked)
        yield locked
        for rating in locked:
            rating.standing = _standing(rating)
            rating.save()
        moved = _places(locked)
        moved.subtract(before)
        with connection.cursor() as cursor:
            for place, players in sorted(moved.items()):
                if players:
                    cursor.execute(_ADD, [*place, players])


def move_to_pool(*, user_id: str, pool: Pool) -> None:
    with moving(Rating.objects.filter(user=user_id)) as ratings:
        for rating in ratings:
            rating.pool = pool


def mark_provisional(*, rating_id: int, now: datetime) -> None:
    with moving(Rating.objects.filter(pk=rating_id, provisional_at__lte=now)) as ratings:
        for rating in ratings:
            rating.provisional_at = None


def _standing(rating: Rating) -> int | None:
    if rating.pool == Pool.UNLISTED or not rating.games:
        return None
    return round(rating.rating) + (ESTABLISHED if rating.provisional_at else 0)


def _places(ratings: Sequence[Rating]) -> Counter[tuple[str, str, int]]:
    return Counter(
        (rating.ruleset, str(rating.pool), rating.standing)
        for rating in ratings
        if rating.standing is not None
    )
