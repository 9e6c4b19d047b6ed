from collections.abc import Iterable, Mapping
from datetime import datetime
from operator import attrgetter
from typing import Any, NamedTuple

from rooms.inbox.models import Inbox, InboxEvent
from rooms.inbox.selectors import INBOX_LOG, present_event
from rooms.live.hints import announce
from rooms.statements.columns import json_text
from rooms.statements.rows import row_of
from rooms.statements.writes import Writes
from rooms.times import iso

_INBOX = Inbox._meta.db_table
_TAKE_NUMBER = f"""
    INSERT INTO {_INBOX} (user_id, last_event_id) VALUES (%s, 1)
    ON CONFLICT (user_id) DO UPDATE SET last_event_id = {_INBOX}.last_event_id + 1
"""
_APPEND = f"""
    INSERT INTO {InboxEvent._meta.db_table} (user_id, number, type, data)
    SELECT user_id, last_event_id, %s, %s FROM {_INBOX} WHERE user_id = %s
    RETURNING number
"""


class Notice(NamedTuple):
    """`data` holds ids, never users' names."""

    user_id: str
    type: str
    data: Mapping[str, Any]


def notify(notices: Iterable[Notice], now: datetime, *, along_with: Writes | None = None) -> None:
    """Append to users' logs. Call it inside a transaction, after taking every other lock.

    The first notice takes the waiting writes of `along_with` to the database with it.
    """
    writes = along_with or Writes()
    # In id order, so that two transactions never wait for each other.
    for user_id, type, details in sorted(notices, key=attrgetter("user_id")):
        data = {"at": iso(now), **details}
        writes.add(_TAKE_NUMBER, [user_id], read_as=_INBOX)
        writes.add(_APPEND, [type, json_text(data), user_id])
        [(number,)] = writes.send()
        event = {"user_id": user_id, "number": number, "type": type, "data": data}
        announce(INBOX_LOG.topic(user_id), number, [present_event(row_of(InboxEvent, event))])
