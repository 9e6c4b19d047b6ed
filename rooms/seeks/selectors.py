from datetime import datetime
from typing import Any

from django.db.models import QuerySet

from rooms.callers import User
from rooms.games.models import Game, Kind
from rooms.games.selectors import active_games_of
from rooms.live.feeds import settling
from rooms.problems import NotFound
from rooms.seeks.models import Seek, SeekStatus
from rooms.times import iso


def waiting_seeks() -> QuerySet[Seek]:
    """Including any whose time is up, but which no sweep has reached yet."""
    return Seek.objects.filter(status=SeekStatus.WAITING)


def open_seeks(now: datetime) -> QuerySet[Seek]:
    return waiting_seeks().filter(expires_at__gt=now)


def find_seek(seek_id: str, user: User) -> Seek:
    seek = Seek.objects.filter(pk=seek_id, user=user).first()
    if seek is None:
        raise NotFound("You have no such seek. Check the id.")
    return seek


def is_live(clock: dict[str, Any] | None) -> bool:
    return clock is not None and "initial_seconds" in clock


def live_game_of(user_id: str) -> Game | None:
    """A running game against another user on an increment clock: one that needs their attention."""
    games = active_games_of(user_id).filter(kind=Kind.ONLINE).only("clock")
    return next((game for game in games if is_live(game.clock)), None)


def present_seek(seek: Seek) -> dict[str, Any]:
    return {
        "id": seek.id,
        "status": str(seek.status),
        "game_id": seek.game_id,
        "ruleset": seek.ruleset,
        "clock": seek.clock,
        "rated": seek.rated,
        "side": seek.side or "random",
        "created_at": iso(seek.created_at),
        "expires_at": iso(seek.expires_at),
    }


SEEK_SETTLED = settling("seek", Seek, unsettled=SeekStatus.WAITING)
