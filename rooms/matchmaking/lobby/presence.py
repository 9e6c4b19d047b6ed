"""Whether those who sit in an open room are there: at the room, the lobby or their own events."""

from collections.abc import Sequence
from datetime import datetime

from django.db import transaction
from django.db.models import Q

from engine import Side
from rooms.core.realtime.many_keys import Among
from rooms.core.realtime.visits import Visit
from rooms.core.sweeper import first_ids, for_each
from rooms.matchmaking.lobby.models import Room, RoomStatus
from rooms.matchmaking.lobby.selectors import LOBBY, ROOM_WAIT_OVER, with_seats
from rooms.matchmaking.lobby.services import lock_room, save_room, start_if_both_are_back
from rooms.play.clocks.outages import current_uptime
from rooms.play.games.presence import until_column
from rooms.play.inbox.log import INBOX_LOG
from rooms.play.sightings.log import PRESENT_FOR

_FEEDS = (ROOM_WAIT_OVER, LOBBY.feed, INBOX_LOG)


def renew_seats(visits: Sequence[Visit], now: datetime) -> None:
    seen = {visit for visit in visits if visit.topic.feed in _FEEDS}
    if not (users := {visit.user_id for visit in seen}):
        return
    seated = Q(Among("goat_user", users)) | Q(Among("tiger_user", users))
    for room in with_seats().filter(seated, expires_at__isnull=False):
        for side, user in room.players.items():
            places = (ROOM_WAIT_OVER.topic(room.id), LOBBY, INBOX_LOG.topic(user.pk))
            if not any(Visit(user.pk, topic) in seen for topic in places):
                continue
            if room.is_full or side in room.away:
                _welcome_back(room.id, user.pk, now)
            else:
                staying = Room.objects.filter(pk=room.id).exclude(**{until_column(side): None})
                staying.update(**{until_column(side): now + PRESENT_FOR})


@transaction.atomic
def _welcome_back(room_id: str, user_id: str, now: datetime) -> None:
    room = lock_room(room_id)
    for side, user in room.players.items():
        if user.pk == user_id and room.status == RoomStatus.OPEN:
            room.seat(side, user, now)
            start_if_both_are_back(room, now)
            save_room(room, now)


def notice_empty_seats(now: datetime) -> None:
    lapsed = Q(goat_present_until__lte=now) | Q(tiger_present_until__lte=now)
    if room_ids := first_ids(Room.objects.filter(lapsed, expires_at__isnull=False)):
        uptime = current_uptime(now)
        limit = min(now, uptime.judged_until)
        # After an outage, everyone gets the time to reconnect.
        if all(outage.ended_at + PRESENT_FOR <= limit for outage in uptime.outages):
            for_each(room_ids, lambda room_id: _notice(room_id, limit))


@transaction.atomic
def _notice(room_id: str, now: datetime) -> None:
    room = lock_room(room_id)
    if room.status != RoomStatus.OPEN:
        return
    for side in Side:
        if (until := room.present_until(side)) and until <= now:
            setattr(room, until_column(side), None)
            # A stranger who has gone must not keep a public room from everyone else.
            user = room.user_on(side)
            if room.is_full and not room.private and user and user.pk != room.creator_id:
                room.unseat(side)
    save_room(room, now, was_used=False)
