"""Claims deliveries that are due, and records how each attempt went. Any process may do both."""

from dataclasses import asdict
from datetime import datetime, timedelta
from http import HTTPStatus

from django.db import transaction

from rooms.core.times import iso
from rooms.integrations.outbound.dispatcher import LEASE
from rooms.integrations.outbound.posting import Attempt
from rooms.integrations.webhooks.models import Delivery, DeliveryStatus, OffReason, Webhook
from rooms.integrations.webhooks.services import switch_off

# The pause after each failed attempt: three days in all.
BACKOFF = [
    *(timedelta(seconds=seconds) for seconds in (5, 30)),
    *(timedelta(minutes=minutes) for minutes in (2, 10, 30)),
    *(timedelta(hours=hours) for hours in (2, 6, 16, 24, 24)),
]
# A URL that fails, and may be a stranger's, gets no more than one request in this time.
REST_AFTER_FAILURE = timedelta(seconds=1)


def claim_due(now: datetime, *, struggling: bool, most: int) -> list[Delivery]:
    """At most one for each webhook, beginning with the webhook that has waited longest."""
    due = Delivery.objects.filter(due_at__lte=now)
    free = Webhook.objects.filter(free_at__lte=now, struggling=struggling)
    waiting = free.filter(pk__in=due.values("webhook")).order_by("free_at")
    claimed = []
    for webhook_id in list(waiting.values_list("pk", flat=True)[:most]):
        if free.filter(pk=webhook_id).update(free_at=now + LEASE):
            mine = due.filter(webhook=webhook_id).select_related("webhook")
            if delivery := mine.order_by("due_at", "created_at").first():
                _ = delivery.message  # Read now: a sender holds no connection while it waits.
                claimed.append(delivery)
            else:
                Webhook.objects.filter(pk=webhook_id).update(free_at=now)
    return claimed


@transaction.atomic
def record_attempt(claimed: Delivery, attempt: Attempt, now: datetime) -> None:
    webhook = Webhook.objects.select_for_update().filter(pk=claimed.webhook_id).first()
    delivery = Delivery.objects.filter(pk=claimed.pk).first()
    if webhook is None or delivery is None:
        return
    failed = attempt.error is not None
    if webhook.free_at == claimed.webhook.free_at:  # Or else the claim has passed to another.
        webhook.free_at = now + REST_AFTER_FAILURE if failed else now
    webhook.struggling = attempt.struggled
    delivery.attempts.append({**asdict(attempt), "at": iso(attempt.at)})
    if not failed:
        delivery.status, delivery.due_at = DeliveryStatus.DELIVERED, None
        webhook.last_success_at = now
    elif delivery.status == DeliveryStatus.PENDING and webhook.url == claimed.webhook.url:
        _retry_or_give_up(webhook, delivery, attempt, now)
    delivery.save()
    webhook.save()


def _retry_or_give_up(webhook: Webhook, delivery: Delivery, last: Attempt, now: datetime) -> None:
    gone = last.status_code == HTTPStatus.GONE
    if not gone and len(delivery.attempts) <= len(BACKOFF):
        delivery.due_at = now + BACKOFF[len(delivery.attempts) - 1]
        return
    delivery.status, delivery.due_at = DeliveryStatus.FAILED, None
    if gone:
        switch_off(webhook, OffReason.GONE)
    elif webhook.last_success_at is None or webhook.last_success_at < delivery.created_at:
        switch_off(webhook, OffReason.FAILING)
