from typing import Any

from django.db.models import QuerySet

from engine import Side
from rooms.live.feeds import Feed, settling
from rooms.lobby.models import Room, RoomStatus
from rooms.players import user_player
from rooms.problems import NotFound
from rooms.times import iso


def with_seats() -> QuerySet[Room]:
    return Room.objects.select_related("goat_user", "tiger_user")


def listed_rooms() -> QuerySet[Room]:
    return with_seats().filter(status=RoomStatus.OPEN, private=False)


def find_room(room_id: str, rooms: QuerySet[Room] | None = None) -> Room:
    """A private room too: its id is its invitation."""
    room = (with_seats() if rooms is None else rooms).filter(pk=room_id).first()
    if room is None:
        raise NotFound("There is no such room. Check the id.")
    return room


def present_room(room: Room) -> dict[str, Any]:
    seated = {side.value: room.user_on(side) for side in Side}
    return {
        "id": room.id,
        "name": room.name,
        "ruleset": room.ruleset,
        "status": str(room.status),
        "private": room.private,
        "rated": room.rated,
        "clock": room.clock,
        "seats": {side: user and user_player(user) for side, user in seated.items()},
        "game_id": room.game_id,
        "created_at": iso(room.created_at),
    }


ROOM_SETTLED = settling("room", Room, unsettled=RoomStatus.OPEN)
# The lobby has no number in the database. Its hints carry the time, and its watcher also polls.
LOBBY = Feed("lobby", lambda keys: {}).topic("open")
