from typing import Any

from django.dispatch import receiver

from rooms.callers import User
from rooms.signals import account_closing, account_exporting
from rooms.webhooks.models import Webhook
from rooms.webhooks.serializers import present_delivery, present_webhook
from rooms.webhooks.services import switch_off_for_operator


@receiver(account_closing)
def switch_off_webhooks(*, user: User, **_: Any) -> None:
    switch_off_for_operator(Webhook.objects.filter(user=user))


@receiver(account_exporting)
def export_webhooks(*, user: User, **_: Any) -> dict[str, Any]:
    """Without their secrets: an export gets passed around."""
    webhooks = Webhook.objects.filter(user=user).order_by("created_at")
    return {"webhooks": [_with_log(webhook) for webhook in webhooks]}


def _with_log(webhook: Webhook) -> dict[str, Any]:
    log = [present_delivery(delivery) for delivery in webhook.deliveries.order_by("created_at")]
    return {**present_webhook(webhook), "deliveries": log}
