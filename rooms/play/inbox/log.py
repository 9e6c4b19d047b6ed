"""Reads a user's events."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.contrib.auth import get_user_model

from rooms.core.realtime.feeds import EVENTS_A_PAGE, Feed, numbered_log
from rooms.play.inbox.models import Inbox, InboxEvent
from rooms.play.players import DELETED_PLAYER, user_player


def stored_event(event: InboxEvent) -> dict[str, Any]:
    """Fit to be kept. Pass it through `with_names` before anyone sees it."""
    return {"id": event.number, "type": event.type, **event.data}


def nameless(player: Mapping[str, Any]) -> Mapping[str, Any]:
    """So that no name outlives its account in another user's events."""
    return {"type": "user", "id": player["id"]} if player["type"] == "user" else player


def with_names(events: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """Each `opponent` as they are called now, in one query."""
    shown = [dict(event) for event in events]
    unnamed = [event for event in shown if event.get("opponent", {}).get("type") == "user"]
    users = get_user_model().objects.in_bulk({event["opponent"]["id"] for event in unnamed})
    for event in unnamed:
        user = users.get(event["opponent"]["id"])
        event["opponent"] = user_player(user) if user else DELETED_PLAYER
    return shown


def last_event_id(user_id: str) -> int:
    return Inbox.objects.filter(pk=user_id).values_list("last_event_id", flat=True).first() or 0


def _events_after(user_id: str, after: int) -> list[dict[str, Any]]:
    events = InboxEvent.objects.filter(user_id=user_id, number__gt=after).order_by("number")
    return with_names(map(stored_event, events[:EVENTS_A_PAGE]))


INBOX_LOG = numbered_log("inbox", Inbox, _events_after)
# Visited by one who follows their events without being present at their games and rooms.
ELSEWHERE = Feed("elsewhere", lambda keys: {}).topic("site")
