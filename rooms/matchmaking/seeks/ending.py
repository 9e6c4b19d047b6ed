"""The ways in which a seek stops waiting."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet

from rooms.core.callers import User, lock_users
from rooms.core.realtime.wakeups import announce
from rooms.matchmaking.seeks.models import Seek, SeekStatus
from rooms.matchmaking.seeks.selectors import SEEK_ENDED, waiting_seeks
from rooms.play.games.models import Game, Kind


def end_seeks(
    seeks: QuerySet[Seek], status: SeekStatus, now: datetime, game: Game | None = None
) -> None:
    """End seeks, and wake whoever waits for them. The caller holds their users' locks."""
    if seek_ids := list(seeks.values_list("pk", flat=True)):
        ended = Seek.objects.filter(pk__in=seek_ids)
        ended.update(status=status, game=game, expires_at=None, ended_at=now)
    for seek_id in seek_ids:
        announce(SEEK_ENDED.topic(seek_id))


@transaction.atomic
def expire_seeks(*, user_id: str, now: datetime) -> None:
    lock_users(user_id)
    end_seeks(waiting_seeks().filter(user=user_id, expires_at__lte=now), SeekStatus.EXPIRED, now)


@transaction.atomic
def cancel_all_seeks(user: User, now: datetime) -> None:
    lock_users(user.pk)
    end_seeks(waiting_seeks().filter(user=user), SeekStatus.CANCELLED, now)


def cancel_live_seeks(game: Game, now: datetime) -> None:
    """None can be made during a live game either, so nobody is paired into a second one."""
    if game.kind == Kind.ONLINE and game.is_live:
        end_seeks(waiting_seeks().filter(user__in=game.users, live=True), SeekStatus.CANCELLED, now)
