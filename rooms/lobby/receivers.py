from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from rooms.callers import User
from rooms.games.models import Game, Kind
from rooms.games.signals import game_ending
from rooms.live.attendance import Visit, attended
from rooms.lobby.models import Room, RoomStatus
from rooms.lobby.problems import GameStarted
from rooms.lobby.services import PUBLIC_IDLE, close_room, idle_time, leave_room
from rooms.signals import account_closing


@receiver(game_ending)
def close_the_games_room(*, game: Game, **_: Any) -> None:
    if game.kind == Kind.ONLINE:
        Room.objects.filter(game=game).update(status=RoomStatus.CLOSED)


@receiver(attended)
def keep_rooms_open(*, visits: Sequence[Visit], now: datetime, **_: Any) -> None:
    """A room is not idle while someone seated in it has a socket or a long poll open."""
    users = {visit.user_id for visit in visits}
    expiring = Room.objects.filter(expires_at__lt=now + PUBLIC_IDLE / 2)
    if not expiring.exists():
        return
    attended_rooms = expiring.filter(Q(goat_user__in=users) | Q(tiger_user__in=users))
    for room_id, private in attended_rooms.values_list("pk", "private"):
        expiring.filter(pk=room_id).update(expires_at=now + idle_time(private))


@receiver(account_closing)
def leave_open_rooms(*, user: User, now: datetime, **_: Any) -> None:
    mine = Q(creator=user) | Q(goat_user=user) | Q(tiger_user=user)
    for room in Room.objects.filter(mine, status=RoomStatus.OPEN):
        with suppress(GameStarted):
            leave_room(room_id=room.id, user=user, now=now)
            if room.creator_id == user.pk:
                close_room(room_id=room.id, user=user, now=now)
