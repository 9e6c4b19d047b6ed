"""Notices when the whole service was down.

Every web process beats, which takes a write. Whoever finds the last beat too old stores the gap
in the same transaction. So each moment up to the stored beat was either served or lies in a stored
outage, and nothing is known of any later one. No deadline is judged beyond that beat: see `Uptime`.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from rooms.core.sweeper import delete_some
from rooms.play.clocks.models import Outage, Pulse

BEAT_SECONDS = 1
# A game worker drops a flag only once a beat has passed it.
BEAT_SECONDS_FOR_WORKERS = 0.5
SHORTEST_OUTAGE = timedelta(seconds=3)
# Once every game has had it back, an outage matters only to commands that were under way.
_REMEMBERED_FOR = timedelta(minutes=10)
# For an operator who looks into one.
_KEPT_FOR = timedelta(days=30)


@dataclass(frozen=True)
class Uptime:
    """A stored beat, with the outages before it. It stays true however old it gets."""

    judged_until: datetime
    outages: Sequence[Outage] = ()

    def has_passed(self, deadline: datetime | None, now: datetime) -> bool:
        """Ask only about a deadline that has had `outages` back."""
        return deadline is not None and deadline <= min(now, self.judged_until)

    def has_waited(self, wait: timedelta, since: datetime, now: datetime) -> bool:
        """For a wait that begins again after each outage."""
        began = max([since, *(outage.ended_at for outage in self.outages)])
        return self.has_passed(began + wait, now)


class _Knowledge:
    """What this process last read. None if it never looked, or no server ever ran."""

    uptime: Uptime | None = None
    serving = False


known = _Knowledge()


def beat(now: datetime) -> None:
    """Say that players can reach this process."""
    known.serving = True
    with transaction.atomic():
        pulse, _ = Pulse.objects.select_for_update().get_or_create(pk=1, defaults={"beat_at": now})
        # Read under the lock. Beats that queued while the database hung each bring an old `now`,
        # and together they would bridge the gap.
        now = max(now, timezone.now())
        if now - pulse.beat_at > SHORTEST_OUTAGE:
            # Clocks keep milliseconds, and must be able to stand exactly at an outage's end.
            Outage.objects.create(started_at=_in_ms(pulse.beat_at), ended_at=_in_ms(now))
        Pulse.objects.filter(pk=1, beat_at__lt=now).update(beat_at=now)
    _remember(max(now, pulse.beat_at))


def current_uptime(now: datetime) -> Uptime:
    """A web process judges the time up to `now`, or fails. Any other reads what they judged."""
    if not known.serving:
        return stored_uptime(now)
    if known.uptime is None or known.uptime.judged_until < now:
        beat(now)
    return known.uptime or Uptime(now)


def stored_uptime(now: datetime) -> Uptime:
    """It takes no lock, so it may be asked under any."""
    if last_beat := Pulse.objects.values_list("beat_at", flat=True).first():
        _remember(last_beat)
    return known.uptime or Uptime(now)


def recent_uptime(now: datetime) -> Uptime | None:
    """Costs nothing, unless an outage could have ended since this process last looked."""
    uptime = known.uptime
    if uptime is not None and now - uptime.judged_until > SHORTEST_OUTAGE:
        return current_uptime(now)
    return uptime


def forget_old_outages(now: datetime) -> None:
    delete_some(Outage.objects.filter(given_back=True, ended_at__lte=now - _KEPT_FOR))


def _remember(last_beat: datetime) -> None:
    """The outages are read after the beat, so that none before it can be missing."""
    matters = Q(given_back=False) | Q(ended_at__gt=last_beat - _REMEMBERED_FOR)
    uptime = Uptime(last_beat, list(Outage.objects.filter(matters).order_by("ended_at")))
    if known.uptime is None or known.uptime.judged_until <= last_beat:
        known.uptime = uptime


def _in_ms(moment: datetime) -> datetime:
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)
