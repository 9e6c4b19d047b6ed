from datetime import datetime, timedelta

from rooms.challenges.models import Challenge
from rooms.challenges.settling import expire_if_due
from rooms.sweeper.registry import BATCH, for_each, sweep

KEPT_FOR = timedelta(days=7)


@sweep(every_seconds=2)
def expire_challenges(now: datetime) -> None:
    due = Challenge.objects.filter(expires_at__lte=now)
    for_each(due[:BATCH], lambda challenge: expire_if_due(challenge, now))


@sweep(every_seconds=10)
def forget_old_challenges(now: datetime) -> None:
    old = Challenge.objects.filter(settled_at__lt=now - KEPT_FOR).values_list("pk", flat=True)
    Challenge.objects.filter(pk__in=list(old[:BATCH])).delete()
