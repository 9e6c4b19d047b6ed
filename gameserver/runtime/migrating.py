"""Brings the database up to date. Processes that start together take turns."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count

import psycopg
from django.core.management import call_command
from django.db import Error as DatabaseError
from django.db import connection, connections
from django.db.migrations.recorder import MigrationRecorder

from gameserver.failures import CommandFailed

logger = logging.getLogger(__name__)

# Its many steps each rebuild every model that refers to a user, so they are best taken early:
# that more than halves the time to set up a new database.
MIGRATED_FIRST = "oauth2_provider"

_ADVISORY_LOCK = 0x6261_6768
_TRIES_IN_SILENCE = 100
_LONGEST_MIGRATION_SECONDS = 7 * 24 * 3600


def migrate() -> None:
    with database_explained(), schema_lock():
        apply_migrations()


def apply_migrations() -> None:
    if not MigrationRecorder(connection).has_table():
        call_command("migrate", MIGRATED_FIRST, interactive=False, verbosity=0, skip_checks=True)
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


@contextmanager
def database_explained() -> Iterator[None]:
    """For a command: a database's failure becomes a message that names the setting."""
    try:
        if connection.vendor == "postgresql":
            connect_directly().close()
        yield
    except (DatabaseError, psycopg.Error, sqlite3.Error) as error:
        where = (
            "at DATABASE_URL"
            if connection.vendor == "postgresql"
            else f"{connection.settings_dict['NAME']} (see BAGHBAKRI_DATA_DIR and DATABASE_URL)"
        )
        raise CommandFailed(f"The database {where} can't be used: {error}".strip()) from None
    finally:
        connections.close_all()


def connect_directly() -> psycopg.Connection[tuple[object, ...]]:
    """Past the pool, which would report any failure as a timeout."""
    return psycopg.connect(**connection.get_connection_params(), autocommit=True)


def lock_holder() -> closing[psycopg.Connection[tuple[object, ...]]]:
    return closing(connect_directly())


def try_lock(holder: psycopg.Connection[tuple[object, ...]], key: int) -> bool:
    """In a transaction that stays open, since a pooler would keep a session's lock for ever."""
    holder.execute("BEGIN ISOLATION LEVEL READ COMMITTED")
    holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
    if holder.execute("SELECT pg_try_advisory_xact_lock(%s)", [key]).fetchone() == (True,):
        return True
    holder.execute("ROLLBACK")
    return False


@contextmanager
def schema_lock() -> Iterator[None]:
    """Held on a connection of its own, so it is freed however its holder ends."""
    if connection.vendor == "postgresql":
        with lock_holder() as holder:
            # Waiting in a statement would deadlock with the holder's CREATE INDEX CONCURRENTLY.
            for tries in count(1):
                if try_lock(holder, _ADVISORY_LOCK):
                    break
                if tries == _TRIES_IN_SILENCE:
                    logger.warning(
                        "Waiting for another process to migrate. If none does, end the session "
                        "that holds the advisory lock %s in pg_locks.",
                        _ADVISORY_LOCK,
                    )
                time.sleep(0.1)
            yield
    else:
        # SQLite's own locking works on every platform.
        path = f"{connection.settings_dict['NAME']}.lock"
        with closing(sqlite3.connect(path, timeout=_LONGEST_MIGRATION_SECONDS)) as file_holder:
            file_holder.execute("BEGIN EXCLUSIVE")
            yield
