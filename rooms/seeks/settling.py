from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from rooms.games.models import Game
from rooms.live.hints import announce
from rooms.seeks.models import Seek, SeekStatus
from rooms.seeks.selectors import SEEK_SETTLED, waiting_seeks
from rooms.user_locks import lock_users


def settle(
    seeks: QuerySet[Seek], status: SeekStatus, now: datetime, game: Game | None = None
) -> None:
    """End seeks, and wake whoever waits for them. The caller holds their users' locks."""
    if seek_ids := list(seeks.values_list("pk", flat=True)):
        ended = Seek.objects.filter(pk__in=seek_ids)
        ended.update(status=status, game=game, expires_at=None, settled_at=now)
    for seek_id in seek_ids:
        announce(SEEK_SETTLED.topic(seek_id))


@transaction.atomic
def expire_seeks(*, user_id: str, now: datetime) -> None:
    lock_users(user_id)
    settle(waiting_seeks().filter(user=user_id, expires_at__lte=now), SeekStatus.EXPIRED, now)


@transaction.atomic
def cancel_all_seeks(*, user_id: str, now: datetime) -> None:
    lock_users(user_id)
    settle(waiting_seeks().filter(user=user_id), SeekStatus.CANCELLED, now)
