from collections.abc import Iterable, Mapping
from datetime import datetime
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from django.db import connection

from rooms.inbox.models import Inbox, InboxEvent
from rooms.inbox.selectors import INBOX_LOG, present_event
from rooms.live.hints import announce
from rooms.statements import insert
from rooms.times import iso

_TABLE = Inbox._meta.db_table
_RESERVE = f"""
    INSERT INTO {_TABLE} (user_id, last_event_id) VALUES (%s, %s)
    ON CONFLICT (user_id) DO UPDATE
    SET last_event_id = {_TABLE}.last_event_id + excluded.last_event_id
    RETURNING last_event_id
"""


class Notice(NamedTuple):
    """`data` holds ids, never users' names."""

    user_id: str
    type: str
    data: Mapping[str, Any]


def notify(notices: Iterable[Notice], now: datetime) -> None:
    """Append to users' logs. Call it inside a transaction, after taking every other lock."""
    rows = []
    by_user = attrgetter("user_id")
    # In id order, so that two transactions never wait for each other.
    for user_id, group in groupby(sorted(notices, key=by_user), by_user):
        mine = list(group)
        last = _reserve_numbers(user_id, len(mine))
        events = [
            InboxEvent(user_id=user_id, number=number, type=type, data={"at": iso(now), **data})
            for number, (_, type, data) in enumerate(mine, start=last - len(mine) + 1)
        ]
        announce(INBOX_LOG.topic(user_id), last, map(present_event, events))
        rows += events
    insert(rows)


def _reserve_numbers(user_id: str, count: int) -> int:
    with connection.cursor() as cursor:
        cursor.execute(_RESERVE, [user_id, count])
        return int(cursor.fetchone()[0])
