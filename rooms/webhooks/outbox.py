"""Turns the events that moves have written to inboxes into deliveries, each exactly once."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef

from rooms.inbox.models import Inbox, InboxEvent
from rooms.inbox.selectors import present_event
from rooms.sweeper.registry import for_each
from rooms.webhooks.models import Delivery, Webhook

# Beyond about this many, events wait in the inbox: a dead receiver can't fill the database.
MOST_PENDING = 500
_AT_ONCE = 50


def new_delivery(
    webhook: Webhook, event: Mapping[str, Any], now: datetime, place: int = 0
) -> Delivery:
    return Delivery(
        webhook=webhook,
        payload={
            "type": event["type"],
            "timestamp": event["at"],
            "user_id": webhook.user_id,
            "data": event,
        },
        due_at=now,
        # The log is sorted by this, and must keep the order of events that were collected at once.
        created_at=now + timedelta(microseconds=place),
    )


def collect_events(now: datetime) -> None:
    news = Inbox.objects.filter(pk=OuterRef("user"), last_event_id__gt=OuterRef("last_event_id"))
    behind = Webhook.objects.filter(Exists(news), off_reason="").values_list("pk", flat=True)
    for_each(list(behind), lambda webhook_id: _collect_if_room(webhook_id, now))


def _collect_if_room(webhook_id: str, now: datetime) -> None:
    if Delivery.objects.filter(webhook=webhook_id, due_at__isnull=False).count() < MOST_PENDING:
        _collect(webhook_id, now)


@transaction.atomic
def _collect(webhook_id: str, now: datetime) -> None:
    webhook = Webhook.objects.select_for_update().filter(pk=webhook_id, off_reason="").first()
    if webhook is None:
        return
    unseen = InboxEvent.objects.filter(user=webhook.user_id, number__gt=webhook.last_event_id)
    if not (events := list(unseen.order_by("number")[:_AT_ONCE])):
        return
    wanted = [present_event(event) for event in events if event.type in webhook.events]
    Delivery.objects.bulk_create(
        new_delivery(webhook, event, now, place) for place, event in enumerate(wanted)
    )
    webhook.last_event_id = events[-1].number
    webhook.save(update_fields=["last_event_id"])
