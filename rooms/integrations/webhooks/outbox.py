"""Turns the events that moves have written to inboxes into deliveries, each exactly once."""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef

from rooms.core.sweeper import for_each
from rooms.integrations.webhooks.models import Delivery, Webhook
from rooms.play.inbox.log import stored_event
from rooms.play.inbox.models import Inbox, InboxEvent

# Beyond about this many, events wait in the inbox: a dead receiver can't fill the database.
MOST_PENDING = 500
_AT_ONCE = 50
_TICK = timedelta(microseconds=1)


def add_deliveries(
    webhook: Webhook, events: Sequence[Mapping[str, Any]], now: datetime
) -> list[Delivery]:
    """The caller holds the webhook's lock.

    Deliveries are sent and listed by their times, which must therefore never go back. `now` can:
    it was read before the lock was won, and perhaps on another machine.
    """
    due_at = created_at = now
    if last := webhook.deliveries.order_by("created_at").last():
        created_at = max(now, last.created_at + _TICK)
        if last.due_at is not None and not last.attempts:
            due_at = max(now, last.due_at)
    return Delivery.objects.bulk_create(
        Delivery(
            webhook=webhook,
            payload=_payload(webhook, event),
            due_at=due_at,
            created_at=created_at + place * _TICK,
        )
        for place, event in enumerate(events)
    )


def _payload(webhook: Webhook, event: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "type": event["type"],
        "timestamp": event["at"],
        "user_id": webhook.user_id,
        "data": event,
    }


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
    wanted = [stored_event(event) for event in events if event.type in webhook.events]
    add_deliveries(webhook, wanted, now)
    webhook.last_event_id = events[-1].number
    webhook.save(update_fields=["last_event_id"])
