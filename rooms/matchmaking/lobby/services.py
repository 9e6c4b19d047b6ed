"""Opening, joining, leaving and closing rooms."""

import time
from datetime import datetime, timedelta

from django.db import transaction

from engine import GOAT, TIGER, Side
from rooms.competition.ratings.eligibility import require_rated_terms
from rooms.core.callers import User
from rooms.core.limits.budgets import Cap
from rooms.core.problems import Forbidden, Problem
from rooms.core.realtime.wakeups import announce
from rooms.core.sweeper import first_ids, for_each
from rooms.core.words import words
from rooms.matchmaking.lobby.models import Room, RoomStatus
from rooms.matchmaking.lobby.selectors import LOBBY, ROOM_WAIT_OVER, find_room
from rooms.play.games.starting import admit_to_game, random_side, start_game
from rooms.play.games.terms import GameTerms

OPEN_ROOMS = Cap(
    "open_rooms",
    20,
    "open rooms created by one user",
    words("You have too many open rooms. Close one first."),
)


class SeatTaken(Problem):
    """Somebody else has that seat. Choose the other side, or another room."""

    status, code = 409, "seat_taken"


class GameStarted(Problem):
    """The game has started, so you can't leave the room. To give up, resign the game."""

    status, code = 409, "game_started"


class RoomClosed(Problem):
    """This room has closed. Choose another from GET /api/v1/rooms, or create one."""

    status, code = 409, "room_closed"
    plainly = words("This room has closed. Choose another, or create one.")


PUBLIC_IDLE = timedelta(minutes=15)
# An invitation may not be read until the evening.
PRIVATE_IDLE = timedelta(hours=24)


@transaction.atomic
def create_room(
    *, user: User, name: str, terms: GameTerms, side: Side | None, now: datetime
) -> Room:
    """Without a side, the creator doesn't sit down."""
    require_rated_terms(terms, user)
    OPEN_ROOMS.admit(Room.objects.filter(creator=user, status=RoomStatus.OPEN).count())
    room = Room(creator=user, name=name, created_at=now, **terms.columns())
    if side is not None:
        admit_to_game(user)
        room.seat(side, user)
    return _save(room, now)


@transaction.atomic
def join_room(*, room_id: str, user: User, side: Side | None, now: datetime) -> Room:
    """Without a side, take any free seat. Someone already seated may move to the other."""
    room = _lock(room_id)
    mine = room.side_of(user)
    if (
        mine is not None
        and side in (None, mine)
        and (room.game_id or room.status == RoomStatus.OPEN)
    ):
        return _save(room, now)
    if room.status == RoomStatus.CLOSED:
        raise RoomClosed
    side = side or _free_side(room)
    if room.status != RoomStatus.OPEN or room.user_on(side) is not None:
        raise SeatTaken
    require_rated_terms(room.terms, user)
    admit_to_game(user)

    if mine is not None:
        room.seat(mine, None)
    room.seat(side, user)
    if room.goat_user is not None and room.tiger_user is not None:
        room.status = RoomStatus.PLAYING
        players = {GOAT: room.goat_user, TIGER: room.tiger_user}
        room.game = start_game(players=players, terms=room.terms, asker=user, now=now)
    return _save(room, now)


@transaction.atomic
def leave_room(*, room_id: str, user: User, now: datetime) -> Room:
    room = _lock(room_id)
    if room.game_id is not None:
        raise GameStarted
    if (side := room.side_of(user)) is not None:
        room.seat(side, None)
        _save(room, now)
    return room


@transaction.atomic
def close_room(*, room_id: str, user: User, now: datetime) -> Room:
    room = _lock(room_id)
    if room.creator_id != user.pk:
        raise Forbidden(words("Only a room's creator closes it. You can leave it."))
    if room.game_id is not None:
        raise GameStarted
    room.status = RoomStatus.CLOSED
    return _save(room, now)


@transaction.atomic
def expire_room(*, room_id: str, now: datetime) -> None:
    room = _lock(room_id)
    if room.expires_at is not None and room.expires_at <= now:
        room.status = RoomStatus.CLOSED
        _save(room, now)


def idle_time(private: bool) -> timedelta:
    return PRIVATE_IDLE if private else PUBLIC_IDLE


def _lock(room_id: str) -> Room:
    # Locked first and read second: PostgreSQL would not redo a join after waiting for the lock.
    find_room(room_id, Room.objects.select_for_update(no_key=True))
    return find_room(room_id)


def _free_side(room: Room) -> Side:
    side = random_side()
    return side if room.user_on(side) is None else side.opponent


def _save(room: Room, now: datetime) -> Room:
    is_open = room.status == RoomStatus.OPEN
    room.expires_at = now + idle_time(room.private) if is_open else None
    room.save()
    if not is_open:
        announce(ROOM_WAIT_OVER.topic(room.id))
    if not room.private:
        announce(LOBBY, time.time_ns() // 1000)
    return room


def expire_idle_rooms(now: datetime) -> None:
    idle = first_ids(Room.objects.filter(expires_at__lte=now))
    for_each(idle, lambda room_id: expire_room(room_id=room_id, now=now))
