"""Cursors whose statements PostgreSQL plans once for each connection.

Django's own cursors paste the values into the text, so no two of their statements are alike.
"""

from functools import lru_cache
from typing import Any

from psycopg import Connection, Cursor
from psycopg.abc import Buffer
from psycopg.adapt import Loader
from psycopg.pq import Format


class _UnparsedJson(Loader):
    """As from Django's cursors and from SQLite."""

    format = Format.BINARY

    def load(self, data: Buffer) -> Buffer:
        return data[1:]  # The first byte is the format's version.


def cursor_for(connection: Connection[Any], sql: str) -> Cursor[Any]:
    """The same cursor each time: it remembers how to convert the statement's values."""
    # Kept on the driver's connection, since Django's wrapper takes another for each request.
    kept = vars(connection)
    if "cursor_for" not in kept:
        kept["cursor_for"] = lru_cache(connection.prepared_max)(lambda _: new_cursor(connection))
    cursor: Cursor[Any] = kept["cursor_for"](sql)
    return cursor


def new_cursor(connection: Connection[Any]) -> Cursor[Any]:
    cursor = Cursor(connection)
    cursor.format = Format.BINARY
    cursor.adapters.register_loader("jsonb", _UnparsedJson)
    return cursor
