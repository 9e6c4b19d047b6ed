"""Forgets personal events that no longer matter. What they told of stays where it is kept."""

from datetime import datetime, timedelta
from itertools import takewhile

from django.db import transaction

from rooms.core.sweeper import BATCH, between_moves, first_ids, for_each
from rooms.core.times import iso
from rooms.play.inbox.models import Inbox, InboxEvent

KEPT_FOR = timedelta(days=30)
_TIDIED_EVERY = timedelta(days=7)


def forget_old_events(now: datetime) -> None:
    due = Inbox.objects.filter(tidy_at__lte=now)
    for_each(first_ids(due), lambda user_id: between_moves(_tidy, user_id, now))


@transaction.atomic
def _tidy(user_id: str, now: datetime) -> None:
    events = InboxEvent.objects.filter(user=user_id)
    oldest = list(events.order_by("number").values_list("number", "data")[: BATCH + 1])
    # The newest always stays: to a listener that is behind, an empty log is a deleted one.
    limit = iso(now - KEPT_FOR)
    outdated = [number for number, _ in takewhile(lambda e: e[1]["at"] < limit, oldest[:-1])]
    if outdated:
        events.filter(number__lte=outdated[-1]).delete()
    if len(outdated) < BATCH:
        Inbox.objects.filter(pk=user_id).update(tidy_at=now + _TIDIED_EVERY)
