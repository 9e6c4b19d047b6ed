"""Opening, joining, leaving and closing rooms."""

import time
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction

from engine import Side
from rooms.competition.ratings.eligibility import require_rated_terms
from rooms.core.callers import User
from rooms.core.limits.budgets import Cap
from rooms.core.problems import Forbidden, Problem
from rooms.core.realtime.wakeups import announce
from rooms.core.sweeper import first_ids, for_each
from rooms.core.words import words
from rooms.matchmaking.blocks.services import refuse_if_kept_apart
from rooms.matchmaking.lobby.models import Room, RoomStatus
from rooms.matchmaking.lobby.selectors import LOBBY, ROOM_WAIT_OVER, find_room
from rooms.play.games.starting import admit_to_game, random_side, start_game
from rooms.play.games.terms import GameTerms
from rooms.play.inbox.notices import Notice, notify
from rooms.play.players import user_player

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
    *,
    user: User,
    name: str,
    terms: GameTerms,
    side: Side | None,
    now: datetime,
    start_when_present: bool = False,
    close_when_empty: bool = False,
) -> Room:
    """Without a side, the creator doesn't sit down."""
    require_rated_terms(terms, user)
    OPEN_ROOMS.admit(Room.objects.filter(creator=user, status=RoomStatus.OPEN).count())
    room = Room(creator=user, name=name, created_at=now, **terms.columns())
    room.start_when_present, room.close_when_empty = start_when_present, close_when_empty
    if side is not None:
        admit_to_game(user)
        room.seat(side, user, now)
    return save_room(room, now)


@transaction.atomic
def join_room(*, room_id: str, user: User, side: Side | None, now: datetime) -> Room:
    """Without a side, take any free seat. Someone already seated may move to the other."""
    room = lock_room(room_id)
    mine = room.side_of(user)
    if (
        mine is not None
        and side in (None, mine)
        and (room.game_id or room.status == RoomStatus.OPEN)
    ):
        room.seat(mine, user, now)
        start_if_both_are_back(room, now)
        return save_room(room, now)
    if room.status == RoomStatus.CLOSED:
        raise RoomClosed
    side = side or _free_side(room)
    if room.status != RoomStatus.OPEN or room.user_on(side) is not None:
        raise SeatTaken
    require_rated_terms(room.terms, user)
    admit_to_game(user)

    if mine is not None:
        room.unseat(mine)
    room.seat(side, user, now)
    if _can_start(room, now):
        _start(room, user, now)
    elif other := room.user_on(side.opponent):
        refuse_if_kept_apart(user, other)
        notify([Notice(other.pk, "opponent_waiting", {"room_id": room.id}, user_player(user))], now)
    return save_room(room, now)


def start_if_both_are_back(room: Room, now: datetime) -> None:
    """The room waits on if the game is refused, as when one of them is in another live game."""
    if _can_start(room, now):
        with suppress(Problem):
            _start(room, None, now)


def _can_start(room: Room, now: datetime) -> bool:
    both_present = all((room.present_until(side) or now) > now for side in Side)
    is_ready = room.status == RoomStatus.OPEN and room.is_full
    return is_ready and (both_present or not room.start_when_present)


def _start(room: Room, asker: User | None, now: datetime) -> None:
    room.game = start_game(players=room.players, terms=room.terms, asker=asker, now=now)
    room.status = RoomStatus.PLAYING


@transaction.atomic
def leave_room(*, room_id: str, user: User, now: datetime) -> Room:
    room = lock_room(room_id)
    if room.game_id is not None:
        raise GameStarted
    if (side := room.side_of(user)) is not None:
        room.unseat(side)
        if room.close_when_empty and not room.players:
            room.status = RoomStatus.CLOSED
        save_room(room, now)
    return room


@transaction.atomic
def close_room(*, room_id: str, user: User, now: datetime) -> Room:
    room = lock_room(room_id)
    if room.creator_id != user.pk:
        raise Forbidden(words("Only a room's creator closes it. You can leave it."))
    if room.game_id is not None:
        raise GameStarted
    room.status = RoomStatus.CLOSED
    return save_room(room, now)


@transaction.atomic
def expire_room(*, room_id: str, now: datetime) -> None:
    room = lock_room(room_id)
    if room.expires_at is not None and room.expires_at <= now:
        room.status = RoomStatus.CLOSED
        save_room(room, now)


def idle_time(private: bool) -> timedelta:
    return PRIVATE_IDLE if private else PUBLIC_IDLE


def lock_room(room_id: str) -> Room:
    # Locked first and read second: PostgreSQL would not redo a join after waiting for the lock.
    find_room(room_id, Room.objects.select_for_update(no_key=True))
    return find_room(room_id)


def _free_side(room: Room) -> Side:
    side = random_side()
    return side if room.user_on(side) is None else side.opponent


def save_room(room: Room, now: datetime, *, was_used: bool = True) -> Room:
    is_open = room.status == RoomStatus.OPEN
    if was_used:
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
