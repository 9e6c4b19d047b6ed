from datetime import datetime, timedelta

from django.conf import settings

from rooms.sweeper.registry import BATCH, sweep
from rooms.webhooks.dispatcher import dispatcher
from rooms.webhooks.models import Delivery

LOG_KEPT_FOR = timedelta(days=7)


@sweep(every_seconds=0.25)
def deliver_webhooks(now: datetime) -> None:
    if settings.WEBHOOK_DELIVERY:
        dispatcher.wake()


@sweep(every_seconds=10)
def forget_old_deliveries(now: datetime) -> None:
    old = Delivery.objects.filter(created_at__lt=now - LOG_KEPT_FOR, due_at=None)
    if ids := list(old.values_list("pk", flat=True)[:BATCH]):
        Delivery.objects.filter(pk__in=ids).delete()
