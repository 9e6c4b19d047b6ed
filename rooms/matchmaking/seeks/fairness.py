"""Who suits whom, and who gets which side."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from engine import GOAT, TIGER, Side
from rooms.matchmaking.seeks.models import Seek
from rooms.play.games.models import Game, Kind, Status
from rooms.play.games.starting import random_side

# In rating points. The widening has no end, so that two people alone on a site do meet.
FIRST_WINDOW = 100
WIDENING = 20
LIVE_STEP = timedelta(seconds=1)
CORRESPONDENCE_STEP = timedelta(minutes=1)

BALANCE_SPAN = timedelta(days=30)


def window(seek: Seek, now: datetime) -> float:
    """How far off an opponent's rating may be. An unsure rating is no reason to be choosy."""
    steps = (now - seek.created_at) / (LIVE_STEP if seek.live else CORRESPONDENCE_STEP)
    return FIRST_WINDOW + seek.deviation + WIDENING * max(0, steps)


def suitors(seek: Seek, queue: Iterable[Seek], now: datetime) -> list[Seek]:
    """The seeks that suit this one, and that it suits: nearest in rating first, then oldest."""
    reach = window(seek, now)

    def gap(other: Seek) -> float:
        return abs(other.rating - seek.rating)

    suitable = [
        other
        for other in queue
        if other.user_id != seek.user_id
        and not (seek.side and seek.side == other.side)
        and gap(other) <= reach
        and gap(other) <= window(other, now)
    ]
    return sorted(suitable, key=lambda other: (gap(other), other.created_at))


def side_for(seek: Seek, other: Seek | None, now: datetime) -> Side:
    """The first seek's side. Unless one asks, whoever had the goats more gets the tigers."""
    if seek.side:
        return Side(seek.side)
    if other and other.side:
        return Side(other.side).opponent
    lean = _goat_surplus(seek, now) - (_goat_surplus(other, now) if other else 0)
    if lean == 0:
        return random_side()
    return TIGER if lean > 0 else GOAT


def _goat_surplus(seek: Seek, now: datetime) -> int:
    recent = Game.objects.filter(
        kind=Kind.ONLINE, ruleset=seek.ruleset, rated=seek.rated, created_at__gt=now - BALANCE_SPAN
    ).exclude(status=Status.ABORTED)
    as_goat, as_tiger = (
        recent.filter(goat_user=seek.user_id),
        recent.filter(tiger_user=seek.user_id),
    )
    return as_goat.count() - as_tiger.count()
