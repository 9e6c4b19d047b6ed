"""Reads a user's events."""

from typing import Any

from rooms.core.realtime.feeds import EVENTS_A_PAGE, numbered_log
from rooms.play.inbox.models import Inbox, InboxEvent


def present_event(event: InboxEvent) -> dict[str, Any]:
    return {"id": event.number, "type": event.type, **event.data}


def last_event_id(user_id: str) -> int:
    return Inbox.objects.filter(pk=user_id).values_list("last_event_id", flat=True).first() or 0


def _events_after(user_id: str, after: int) -> list[dict[str, Any]]:
    events = InboxEvent.objects.filter(user_id=user_id, number__gt=after).order_by("number")
    return [present_event(event) for event in events[:EVENTS_A_PAGE]]


INBOX_LOG = numbered_log("inbox", Inbox, _events_after)
