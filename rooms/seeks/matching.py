"""Pairs seeks. The search takes no lock; each pairing checks again under both users' locks."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime

from django.db import transaction

from engine import get_ruleset
from rooms.blocks.selectors import kept_apart
from rooms.clocks.clock import TimeControl
from rooms.games.starting import start_game
from rooms.seeks.fairness import side_for, suitors
from rooms.seeks.models import Seek, SeekStatus
from rooms.seeks.selectors import open_seeks
from rooms.seeks.settling import settle
from rooms.sweeper.registry import for_each
from rooms.user_locks import lock_users

_OTHER_WISHES = {"goat": ("tiger", ""), "tiger": ("goat", ""), "": ("goat", "tiger", "")}


def match_newcomer(seek: Seek, now: datetime) -> None:
    queue = open_seeks(now).filter(queue=seek.queue, side__in=_OTHER_WISHES[seek.side])
    _match(seek, queue, now)


def match_waiting(now: datetime) -> None:
    """Pair those whose windows have grown wide enough, longest wait first."""
    seeks = list(open_seeks(now).order_by("created_at"))
    # By side too, so that a crowd who all want the tigers are not compared with each other.
    queues: defaultdict[tuple[str, str], list[Seek]] = defaultdict(list)
    for seek in seeks:
        queues[seek.queue, seek.side].append(seek)

    def match(seek: Seek) -> None:
        others = (each for side in _OTHER_WISHES[seek.side] for each in queues[seek.queue, side])
        _match(seek, (other for other in others if other.is_waiting), now)

    for_each((seek for seek in seeks if seek.is_waiting), match)


def _match(seek: Seek, queue: Iterable[Seek], now: datetime) -> None:
    candidates = suitors(seek, queue, now)
    if not candidates:
        return
    unwanted = kept_apart(seek.user_id, [other.user_id for other in candidates])
    for other in candidates:
        if seek.is_waiting and other.user_id not in unwanted:
            _pair(seek, other, now)


@transaction.atomic
def _pair(seek: Seek, other: Seek, now: datetime) -> None:
    """Start their game if both still want it. Leaves `is_waiting` true of those who wait on."""
    users = lock_users(seek.user_id, other.user_id)
    both = open_seeks(now).filter(pk__in=[seek.pk, other.pk])
    still_open = set(both.values_list("pk", flat=True))
    for each in (seek, other):
        user = users.get(each.user_id)
        if (
            each.pk not in still_open
            or not user
            or not user.is_active
            or user.is_bot != each.by_bot
        ):
            settle(both.filter(pk=each.pk), SeekStatus.CANCELLED, now)
            each.status = SeekStatus.CANCELLED
    if not (seek.is_waiting and other.is_waiting) or kept_apart(seek.user_id, [other.user_id]):
        return

    side = side_for(seek, other, now)
    game = start_game(
        players={side: users[seek.user_id], side.opponent: users[other.user_id]},
        ruleset=get_ruleset(seek.ruleset),
        time_control=TimeControl.from_data(seek.clock),
        rated=seek.rated,
        now=now,
    )
    # By id: the start of a live game has cancelled all its players' live seeks, these among them.
    settle(Seek.objects.filter(pk__in=still_open), SeekStatus.MATCHED, now, game)
    seek.status = other.status = SeekStatus.MATCHED
