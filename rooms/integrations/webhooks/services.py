"""What a webhook's owner can do. A webhook's row is locked before any of its deliveries."""

import secrets
from base64 import b64encode
from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from rooms.core.callers import User, lock_users
from rooms.core.limits.budgets import Budget, Cap
from rooms.core.problems import UNEXPECTED, AccountRequired, NotFound, Problem
from rooms.core.times import iso
from rooms.integrations.webhooks.models import Delivery, DeliveryStatus, OffReason, Webhook
from rooms.integrations.webhooks.outbox import add_deliveries
from rooms.play.inbox.log import last_event_id

WEBHOOKS = Cap("webhooks", 5, "webhooks of one user")
WEBHOOK_CHANGES = Budget("webhook_changes", 20, 60, "webhook changes and pings by one user")


class WebhookOff(Problem):
    """This webhook is switched off. PATCH it with `{"active": true}` first."""

    status, code = 409, "webhook_off"
    plainly = UNEXPECTED


def own_webhook(user: User, webhook_id: str, *, lock: bool = False) -> Webhook:
    found = Webhook.objects.filter(pk=webhook_id, user=user)
    webhook = (found.select_for_update() if lock else found).first()
    if webhook is None:
        raise NotFound("You have no such webhook. GET /api/v1/webhooks lists yours.")
    return webhook


@transaction.atomic
def create_webhook(
    *, user: User, url: str, events: Sequence[str], now: datetime, app_id: str = ""
) -> Webhook:
    if user.is_guest:
        raise AccountRequired
    lock_users(user.pk)  # So that racing requests can't pass the cap together.
    WEBHOOKS.admit(Webhook.objects.filter(user=user).count())
    return Webhook.objects.create(
        user=user,
        url=url,
        app_id=app_id,
        events=events,
        secret=f"whsec_{b64encode(secrets.token_bytes(32)).decode()}",
        last_event_id=last_event_id(user.pk),
        free_at=now,
        created_at=now,
    )


@transaction.atomic
def change_webhook(
    *,
    user: User,
    webhook_id: str,
    now: datetime,
    url: str | None = None,
    events: Sequence[str] | None = None,
    active: bool | None = None,
    app_id: str = "",
) -> Webhook:
    webhook = own_webhook(user, webhook_id, lock=True)
    if url is not None and url != webhook.url:
        webhook.url, webhook.app_id = url, app_id
        webhook.deliveries.filter(due_at__gt=now).update(due_at=now)
    webhook.events = events or webhook.events
    if active and not webhook.active:
        webhook.off_reason, webhook.last_event_id = "", last_event_id(user.pk)
    if active is False and webhook.active:
        switch_off(webhook, OffReason.OWNER)
    webhook.save()
    return webhook


@transaction.atomic
def delete_webhook(*, user: User, webhook_id: str) -> None:
    own_webhook(user, webhook_id, lock=True).delete()


@transaction.atomic
def ping(*, user: User, webhook_id: str, now: datetime) -> Delivery:
    webhook = own_webhook(user, webhook_id, lock=True)
    if not webhook.active:
        raise WebhookOff
    return add_deliveries(webhook, [{"type": "ping", "at": iso(now)}], now)[0]


def switch_off(webhook: Webhook, reason: OffReason) -> None:
    """The caller holds the webhook's lock."""
    webhook.off_reason = reason
    webhook.save(update_fields=["off_reason"])
    webhook.deliveries.filter(due_at__isnull=False).update(
        status=DeliveryStatus.FAILED, due_at=None
    )


@transaction.atomic
def switch_off_for_operator(webhooks: QuerySet[Webhook]) -> None:
    for webhook in webhooks.filter(off_reason="").order_by("pk").select_for_update(of=["self"]):
        switch_off(webhook, OffReason.OPERATOR)
