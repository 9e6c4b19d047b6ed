"""Keeps the queues moving while nobody asks."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from rooms.core.realtime.many_keys import Among
from rooms.core.realtime.visits import Visit
from rooms.core.sweeper import BATCH, delete_some, for_each
from rooms.matchmaking.seeks.ending import expire_seeks
from rooms.matchmaking.seeks.matching import match_waiting
from rooms.matchmaking.seeks.models import Seek
from rooms.matchmaking.seeks.selectors import waiting_seeks
from rooms.matchmaking.seeks.services import keep_seeks_alive

KEPT_FOR = timedelta(days=7)


def expire_and_match_seeks(now: datetime) -> None:
    gone = Seek.objects.filter(expires_at__lte=now).values_list("user", flat=True)
    for_each(set(gone[:BATCH]), lambda user_id: expire_seeks(user_id=user_id, now=now))
    match_waiting(now)


def forget_old_seeks(now: datetime) -> None:
    delete_some(Seek.objects.filter(ended_at__lt=now - KEPT_FOR))


def keep_visitors_seeks(visits: Sequence[Visit], now: datetime) -> None:
    visitors = {visit.user_id for visit in visits}
    seeking = waiting_seeks().filter(Among("user", visitors), live=True)
    if seekers := set(seeking.values_list("user", flat=True)):
        keep_seeks_alive(seekers, now)
