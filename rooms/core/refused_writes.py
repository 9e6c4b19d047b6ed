"""Notices a database that answers but stores nothing, as on a full disk.

It goes by the errors of real writes: a probe's small one may fit where a move doesn't.
"""

import sqlite3
import time

_REMEMBERED_SECONDS = 5
_SQLITE_CODES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY)
# disk_full, io_error, and read_only_sql_transaction, which is how hosts guard a disk that fills.
_POSTGRESQL_STATES = ("53100", "58030", "25006")

_refusing_until = 0.0


def note_failure(error: BaseException) -> None:
    """Give it the database's errors, wherever they end up."""
    global _refusing_until
    while error.__cause__ is not None:
        error = error.__cause__
    if (
        getattr(error, "sqlite_errorcode", 0) & 0xFF in _SQLITE_CODES
        or getattr(error, "sqlstate", None) in _POSTGRESQL_STATES
    ):
        _refusing_until = time.monotonic() + _REMEMBERED_SECONDS


def writes_are_refused() -> bool:
    """As far as this process has seen of late. A web process writes at least once a second."""
    return time.monotonic() < _refusing_until
