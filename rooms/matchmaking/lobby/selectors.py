from django.db.models import Q, QuerySet

from rooms.core.problems import NotFound
from rooms.core.realtime.feeds import Feed, waited_for
from rooms.core.words import words
from rooms.matchmaking.lobby.models import Room, RoomStatus


def with_seats() -> QuerySet[Room]:
    return Room.objects.select_related("goat_user", "tiger_user")


def listed_rooms() -> QuerySet[Room]:
    """A full room, which waits for one who is away, has no seat to offer."""
    has_a_seat = Q(goat_user=None) | Q(tiger_user=None)
    return with_seats().filter(has_a_seat, status=RoomStatus.OPEN, private=False)


def open_rooms_of(user_id: str) -> QuerySet[Room]:
    mine = Q(creator=user_id) | Q(goat_user=user_id) | Q(tiger_user=user_id)
    return with_seats().filter(mine, status=RoomStatus.OPEN)


def find_room(room_id: str, rooms: QuerySet[Room] | None = None) -> Room:
    """A private room too: its id is its invitation."""
    room = (with_seats() if rooms is None else rooms).filter(pk=room_id).first()
    if room is None:
        raise NotFound(
            "There is no such room. Check the id.",
            message=words("There is no such room. It may have closed."),
        )
    return room


ROOM_WAIT_OVER = waited_for("room", Room, while_status=RoomStatus.OPEN)
# The lobby has no number in the database. Its wakeups carry the time, and its watcher also polls.
LOBBY = Feed("lobby", lambda keys: {}).topic("open")
