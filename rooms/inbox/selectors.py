from collections.abc import Sequence
from typing import Any

from rooms.inbox.models import Inbox, InboxEvent
from rooms.live.event_lists import EVENTS_A_PAGE
from rooms.live.feeds import Feed


def present_event(event: InboxEvent) -> dict[str, Any]:
    return {"id": event.number, "type": event.type, **event.data}


def last_event_id(user_id: str) -> int:
    return _last_event_ids([user_id]).get(user_id, 0)


def _last_event_ids(user_ids: Sequence[str]) -> dict[str, int]:
    return dict(Inbox.objects.filter(pk__in=user_ids).values_list("pk", "last_event_id"))


def _events_after(user_id: str, after: int) -> list[dict[str, Any]]:
    events = InboxEvent.objects.filter(user_id=user_id, number__gt=after).order_by("number")
    return [present_event(event) for event in events[:EVENTS_A_PAGE]]


INBOX_LOG = Feed("inbox", _last_event_ids, _events_after)
