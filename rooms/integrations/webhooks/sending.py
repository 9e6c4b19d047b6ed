"""Signs deliveries as Standard Webhooks, and sends them."""

from datetime import datetime, timedelta

import orjson
from django.conf import settings
from standardwebhooks.webhooks import Webhook as Signer

from rooms.core.sweeper import delete_some
from rooms.integrations.outbound.dispatcher import Dispatcher
from rooms.integrations.outbound.posting import Attempt, post
from rooms.integrations.webhooks.attempts import claim_due, record_attempt
from rooms.integrations.webhooks.models import Delivery
from rooms.integrations.webhooks.outbox import collect_events

LOG_KEPT_FOR = timedelta(days=7)


def send(delivery: Delivery, now: datetime) -> Attempt:
    body = orjson.dumps(delivery.message, option=orjson.OPT_SORT_KEYS)
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "Bagh-Bakri-Webhooks/1",
        "webhook-id": delivery.id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Signer(delivery.webhook.secret).sign(delivery.id, now, body.decode()),
    }
    return post(delivery.webhook.url, headers, body, now)


class WebhookDispatcher(Dispatcher[Delivery]):
    name = "webhooks"
    collect = staticmethod(collect_events)
    claim = staticmethod(claim_due)
    send = staticmethod(send)
    record = staticmethod(record_attempt)


_dispatcher = WebhookDispatcher()


def deliver_webhooks(now: datetime) -> None:
    if settings.WEBHOOK_DELIVERY:
        _dispatcher.wake()


def forget_old_deliveries(now: datetime) -> None:
    delete_some(Delivery.objects.filter(created_at__lt=now - LOG_KEPT_FOR, due_at=None))
