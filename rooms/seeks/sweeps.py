from datetime import datetime, timedelta

from rooms.seeks.matching import match_waiting
from rooms.seeks.models import Seek
from rooms.seeks.settling import expire_seeks
from rooms.sweeper.registry import BATCH, for_each, sweep

KEPT_FOR = timedelta(days=7)


@sweep(every_seconds=1)
def expire_and_match_seeks(now: datetime) -> None:
    gone = Seek.objects.filter(expires_at__lte=now).values_list("user", flat=True)
    for_each(set(gone[:BATCH]), lambda user_id: expire_seeks(user_id=user_id, now=now))
    match_waiting(now)


@sweep(every_seconds=10)
def forget_old_seeks(now: datetime) -> None:
    old = Seek.objects.filter(settled_at__lt=now - KEPT_FOR).values_list("pk", flat=True)
    Seek.objects.filter(pk__in=list(old[:BATCH])).delete()
