"""Who may use a database at once. The locks last while their holder lives, even suspended."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache
from urllib.parse import quote

from django.conf import settings
from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper

from gameserver.failures import CommandFailed
from gameserver.runtime.migrating import lock_holder, try_lock
from gameserver.runtime.postgresql.serving import RUNNING_LOCK, ServingConnection

# For a process that was just killed to let go.
_PATIENCE_SECONDS = 2


@cache
def claim_for_serving() -> sqlite3.Connection | None:
    """For the rest of the process's life. With Redis, any number of processes share a database."""
    database = connections["default"]
    if settings.REDIS_URL and database.vendor == "postgresql":
        return None
    if lock := _lock_file(database, shared=bool(settings.REDIS_URL)):
        return lock
    raise CommandFailed(
        f"Another server, or `restore`, is using the database {database.settings_dict['NAME']}. "
        "Stop it, or choose another BAGHBAKRI_DATA_DIR. Several servers need REDIS_URL."
    )


def use_serving_connections() -> None:
    """Call it after migrating, which may take any time, and before other threads connect."""
    database = connections["default"]
    if pool_options := database.settings_dict["OPTIONS"].get("pool"):
        database.close()
        database.close_pool()  # type: ignore[attr-defined]
        pool_options["connection_class"] = ServingConnection


@contextmanager
def without_servers(database: BaseDatabaseWrapper) -> Iterator[None]:
    """Refuses if a server uses the database, and keeps any from starting to."""
    with ExitStack() as locks:
        if not (lock := _lock_file(database, shared=False)):
            raise server_is_running(database)
        locks.enter_context(closing(lock))
        if database.vendor == "postgresql":
            holder, deadline = (
                locks.enter_context(lock_holder()),
                time.monotonic() + _PATIENCE_SECONDS,
            )
            while not try_lock(holder, RUNNING_LOCK):
                if time.monotonic() > deadline:
                    raise server_is_running(database)
                time.sleep(0.1)
        yield


def server_is_running(database: BaseDatabaseWrapper) -> CommandFailed:
    return CommandFailed(
        f"A server is running on the database {database.settings_dict['NAME']}, and the "
        "moves that it takes would be lost. Stop it first."
    )


def _lock_file(database: BaseDatabaseWrapper, *, shared: bool) -> sqlite3.Connection | None:
    """SQLite's own locking works on every platform."""
    where = database.settings_dict
    name = where["NAME"]
    if database.vendor == "postgresql":
        name = settings.DATA_DIR / quote(f"{name}-{where['HOST']}-{where['PORT']}", safe="")[:200]
    lock = sqlite3.connect(f"{name}.running", timeout=_PATIENCE_SECONDS, check_same_thread=False)
    try:
        lock.execute("PRAGMA journal_mode = OFF")  # It must work on a full disk too.
        lock.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
        lock.execute("SELECT * FROM sqlite_master")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return None
    return lock
