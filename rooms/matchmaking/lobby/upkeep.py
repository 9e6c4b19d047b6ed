"""What happens to a room because of something that happened elsewhere."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import Q

from rooms.core.callers import User
from rooms.core.realtime.visits import Visit
from rooms.core.sweeper import delete_some
from rooms.matchmaking.lobby.models import Room, RoomStatus
from rooms.matchmaking.lobby.selectors import open_rooms_of
from rooms.matchmaking.lobby.services import (
    PRIVATE_IDLE,
    PUBLIC_IDLE,
    GameStarted,
    close_room,
    idle_time,
    leave_room,
)
from rooms.play.games.models import Game, Kind

_RENEWED_EVERY = PUBLIC_IDLE / 2
_UNUSED_KEPT_FOR = timedelta(days=30)


def close_the_games_room(game: Game, now: datetime) -> None:
    if game.kind == Kind.ONLINE:
        Room.objects.filter(game=game).update(status=RoomStatus.CLOSED)


def keep_rooms_open(visits: Sequence[Visit], now: datetime) -> None:
    """A room is not idle while someone seated in it has a socket or a long poll open."""
    users = {visit.user_id for visit in visits}
    renewed_before = now - _RENEWED_EVERY
    expiring = Room.objects.filter(
        Q(expires_at__lt=renewed_before + PUBLIC_IDLE)
        | Q(expires_at__lt=renewed_before + PRIVATE_IDLE, private=True)
    )
    if not expiring.exists():
        return
    visited = expiring.filter(Q(goat_user__in=users) | Q(tiger_user__in=users))
    for room_id, private in visited.values_list("pk", "private"):
        expiring.filter(pk=room_id).update(expires_at=now + idle_time(private))


def forget_unused_rooms(now: datetime) -> None:
    """One that led to a game stays, since its invitation's link leads there too."""
    unused = Room.objects.filter(status=RoomStatus.CLOSED, game=None)
    delete_some(unused.filter(created_at__lte=now - _UNUSED_KEPT_FOR))


def leave_open_rooms(user: User, now: datetime) -> None:
    for room in open_rooms_of(user.pk):
        _give_up(room, user, now)


def leave_live_rooms(user_id: str, now: datetime) -> None:
    """Public ones only. An invitation waits, as a challenge does, until its maker is free."""
    # Without the seats' joins, since every live game's start asks, and there is seldom a room.
    for room in open_rooms_of(user_id).filter(private=False).select_related(None):
        for seated in room.players.values():
            if room.is_live and seated.pk == user_id:
                _give_up(room, seated, now)


def _give_up(room: Room, user: User, now: datetime) -> None:
    with suppress(GameStarted):
        leave_room(room_id=room.id, user=user, now=now)
        if room.creator_id == user.pk:
            close_room(room_id=room.id, user=user, now=now)
