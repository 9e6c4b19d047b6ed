"""Notices when the whole service was down.

Every web process beats once a second, and whoever finds the last beat too old records the gap.
A process never judges a clock on old knowledge: if it has not looked for a while, it looks first.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import transaction

from rooms.play.clocks.models import Outage, Pulse

BEAT_SECONDS = 1
SHORTEST_OUTAGE = timedelta(seconds=3)
_REMEMBERED = 10


class _Knowledge:
    """What this process knows. One that has never looked, such as a one-off command, stays so."""

    as_of: datetime | None = None
    outages: Sequence[Outage] = ()
    serving = False


known = _Knowledge()


def beat(now: datetime) -> None:
    """Say that players can reach this process."""
    known.serving = True
    # Clocks keep milliseconds, and must be able to stand exactly at an outage's end.
    now = now.replace(microsecond=now.microsecond // 1000 * 1000)
    with transaction.atomic():
        pulse, _ = Pulse.objects.select_for_update().get_or_create(pk=1, defaults={"beat_at": now})
        if now - pulse.beat_at > SHORTEST_OUTAGE:
            Outage.objects.create(started_at=pulse.beat_at, ended_at=now)
        Pulse.objects.filter(pk=1, beat_at__lt=now).update(beat_at=now)
    _learn(now)


def served_until(now: datetime) -> datetime:
    """How far a sweep may judge deadlines: no further than the service is known to have been up.

    A gap that is still open may turn out to be an outage.
    """
    last_beat = Pulse.objects.values_list("beat_at", flat=True).first()
    _learn(now)
    return now if last_beat is None or now - last_beat <= SHORTEST_OUTAGE else last_beat


def recent_outages(now: datetime) -> Sequence[Outage]:
    if known.as_of is not None and now - known.as_of > SHORTEST_OUTAGE:
        (beat if known.serving else _learn)(now)
    return known.outages


def _learn(now: datetime) -> None:
    known.outages = list(Outage.objects.order_by("-ended_at")[:_REMEMBERED])[::-1]
    known.as_of = now
