"""Appends to users' events."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import partial
from operator import attrgetter
from typing import Any, NamedTuple

from rest_framework import serializers

from rooms.core.api.outputs import Shape, Time
from rooms.core.realtime.wakeups import announce
from rooms.core.sql.columns import json_text
from rooms.core.sql.writes import ALLOWED, Writes
from rooms.core.times import iso
from rooms.play.inbox.log import INBOX_LOG, nameless
from rooms.play.inbox.models import Inbox, InboxEvent

_INBOX = Inbox._meta.db_table
_TAKE_NUMBER = f"""
    INSERT INTO {_INBOX} (user_id, last_event_id) SELECT %s, 1 WHERE {ALLOWED}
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
    # A `Player`. Of a user, only the id is stored.
    opponent: Mapping[str, Any] | None = None


def notify(notices: Iterable[Notice], now: datetime) -> None:
    """Call it inside a transaction, after taking every other lock."""
    writes = Writes()
    add_notices(writes, notices, now)
    writes.send()


def add_notices(writes: Writes, notices: Iterable[Notice], now: datetime) -> None:
    # In id order, so that two transactions never wait for each other.
    for user_id, type, details, opponent in sorted(notices, key=attrgetter("user_id")):
        data = {"at": iso(now), **details}
        event = {"type": type, **data}
        if opponent is not None:
            event["opponent"], data["opponent"] = opponent, nameless(opponent)
        wake = partial(_wake_listeners, user_id, event)
        writes.add(_TAKE_NUMBER, [user_id], read_as=_INBOX)
        writes.add(_APPEND, [type, json_text(data), user_id], then=wake)


def _wake_listeners(user_id: str, event: Mapping[str, Any], number: int) -> None:
    announce(INBOX_LOG.topic(user_id), number, [{"id": number, **event}])


class MyEventSerializer(Shape):
    id = serializers.IntegerField()
    at = Time()
