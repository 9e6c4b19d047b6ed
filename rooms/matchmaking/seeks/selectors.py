from datetime import datetime

from django.db.models import QuerySet

from rooms.core.callers import User
from rooms.core.problems import NotFound
from rooms.core.realtime.feeds import waited_for
from rooms.core.words import words
from rooms.matchmaking.seeks.models import Seek, SeekStatus


def waiting_seeks() -> QuerySet[Seek]:
    """Including any whose time is up, but which no sweep has reached yet."""
    return Seek.objects.filter(status=SeekStatus.WAITING)


def open_seeks(now: datetime) -> QuerySet[Seek]:
    return waiting_seeks().filter(expires_at__gt=now)


def find_seek(seek_id: str, user: User) -> Seek:
    seek = Seek.objects.filter(pk=seek_id, user=user).first()
    if seek is None:
        raise NotFound(
            "You have no such seek. Check the id.",
            message=words("This search for an opponent has ended."),
        )
    return seek


SEEK_ENDED = waited_for("seek", Seek, while_status=SeekStatus.WAITING)
