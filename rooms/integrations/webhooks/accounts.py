"""A user's webhooks, when their account closes or is exported."""

from datetime import datetime
from typing import Any

from rooms.core.callers import User
from rooms.integrations.webhooks.models import Webhook
from rooms.integrations.webhooks.serializers import DeliverySerializer, WebhookSerializer
from rooms.integrations.webhooks.services import switch_off_for_operator


def switch_off_webhooks(user: User, now: datetime) -> None:
    switch_off_for_operator(Webhook.objects.filter(user=user))


def export_webhooks(user: User) -> dict[str, Any]:
    """Without their secrets: an export gets passed around."""
    webhooks = Webhook.objects.filter(user=user).order_by("created_at")
    return {"webhooks": [_with_log(webhook) for webhook in webhooks]}


def _with_log(webhook: Webhook) -> dict[str, Any]:
    log = DeliverySerializer(webhook.deliveries.order_by("created_at"), many=True).data
    return {**WebhookSerializer(webhook).data, "deliveries": log}
