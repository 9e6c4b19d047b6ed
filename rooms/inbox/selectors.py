from typing import Any

from rooms.inbox.models import Inbox, InboxEvent
from rooms.live.event_lists import EVENTS_A_PAGE
from rooms.live.feeds import numbered_log


def present_event(event: InboxEvent) -> dict[str, Any]:
    return {"id": event.number, "type": event.type, **event.data}


def last_event_id(user_id: str) -> int:
    return INBOX_LOG.heads([user_id]).get(user_id, 0)


def _events_after(user_id: str, after: int) -> list[dict[str, Any]]:
    events = InboxEvent.objects.filter(user_id=user_id, number__gt=after).order_by("number")
    return [present_event(event) for event in events[:EVENTS_A_PAGE]]


INBOX_LOG = numbered_log("inbox", Inbox, _events_after)
