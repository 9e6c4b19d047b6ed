from datetime import datetime

from rooms.retries.models import Receipt
from rooms.sweeper.registry import sweep


@sweep(every_seconds=60)
def forget_old_receipts(now: datetime) -> None:
    Receipt.objects.filter(expires_at__lte=now).delete()
