import time
from datetime import datetime, timedelta

from django.db import transaction

from engine import GOAT, TIGER, Ruleset, Side, get_ruleset
from rooms.callers import User
from rooms.clocks.clock import TimeControl, time_control_of
from rooms.games.starting import admit_to_game, random_side, start_game
from rooms.live.hints import announce
from rooms.lobby.budgets import OPEN_ROOMS
from rooms.lobby.models import Room, RoomStatus
from rooms.lobby.problems import GameStarted, RoomClosed, SeatTaken
from rooms.lobby.selectors import LOBBY, ROOM_SETTLED, find_room
from rooms.problems import Forbidden
from rooms.ratings.eligibility import require_rated_player, require_rated_terms

PUBLIC_IDLE = timedelta(minutes=15)
# An invitation may not be read until the evening.
PRIVATE_IDLE = timedelta(hours=24)


@transaction.atomic
def create_room(
    *,
    user: User,
    name: str,
    ruleset: Ruleset,
    side: Side | None,
    private: bool,
    rated: bool,
    time_control: TimeControl | None,
    now: datetime,
) -> Room:
    """Without a side, the creator doesn't sit down."""
    if rated:
        require_rated_terms(ruleset=ruleset, private=private)
        require_rated_player(user)
    OPEN_ROOMS.admit(Room.objects.filter(creator=user, status=RoomStatus.OPEN).count())
    room = Room(
        creator=user,
        name=name,
        ruleset=ruleset.id,
        private=private,
        rated=rated,
        clock=time_control and time_control.to_data(),
        created_at=now,
    )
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
    if room.rated:
        require_rated_player(user)
    admit_to_game(user)

    if mine is not None:
        room.seat(mine, None)
    room.seat(side, user)
    if room.goat_user is not None and room.tiger_user is not None:
        room.status = RoomStatus.PLAYING
        room.game = start_game(
            players={GOAT: room.goat_user, TIGER: room.tiger_user},
            ruleset=get_ruleset(room.ruleset),
            time_control=time_control_of(room.clock),
            private=room.private,
            rated=room.rated,
            now=now,
        )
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
        raise Forbidden("Only a room's creator closes it. You can leave it.")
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
        announce(ROOM_SETTLED.topic(room.id))
    if not room.private:
        announce(LOBBY, time.time_ns() // 1000)
    return room
