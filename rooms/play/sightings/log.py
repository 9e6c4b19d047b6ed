"""A visit counts for a while and then lapses by itself, since not every parting is noticed."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from rooms.core.realtime.visits import Visit
from rooms.core.sweeper import delete_some
from rooms.play.clocks.outages import stored_uptime
from rooms.play.sightings.models import Sighting

PRESENT_FOR = timedelta(seconds=20)


def note_visits(visits: Sequence[Visit], now: datetime) -> None:
    Sighting.objects.create(
        user_ids=[visit.user_id for visit in visits],
        groups=[visit.topic.group for visit in visits],
        until=now + PRESENT_FOR,
    )


def users_seen(now: datetime) -> set[str]:
    return set().union(*Sighting.objects.filter(until__gt=now).values_list("user_ids", flat=True))


def visits_seen(now: datetime) -> set[tuple[str, str]]:
    """Each is a user's id and a topic's group."""
    lists = Sighting.objects.filter(until__gt=now).values_list("user_ids", "groups")
    return set().union(*(zip(user_ids, groups, strict=True) for user_ids, groups in lists))


def forget_sightings(now: datetime) -> None:
    # Absences are judged at the last beat, which is a little behind, or far behind in an outage.
    judged_until = min(now, stored_uptime(now).judged_until)
    delete_some(Sighting.objects.filter(until__lte=judged_until - PRESENT_FOR))
