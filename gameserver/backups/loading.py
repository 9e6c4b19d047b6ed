"""Makes the server's database hold the given contents: wholly, or not at all."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from itertools import islice
from typing import Any

from django.conf import settings
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.core.exceptions import ValidationError
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Field, JSONField, Model, Q
from django.utils import timezone

from gameserver.backups.contents import (
    Contents,
    Migration,
    Table,
    applied_migrations,
    models_after,
    stored_fields,
)
from gameserver.backups.files import damaged
from gameserver.failures import CommandFailed
from gameserver.runtime.claims import server_is_running, without_servers
from gameserver.runtime.migrating import MIGRATED_FIRST, apply_migrations, schema_lock
from rooms.play.clocks.models import Pulse
from rooms.play.clocks.outages import SHORTEST_OUTAGE

_ROWS_A_BATCH = 500


def load(contents: Contents, *, replace: bool) -> int:
    """Build the schema that the rows were written under, fill it, then migrate. Counts the rows."""
    database, models = connections["default"], models_after(contents.migrations)
    with stopped(database), schema_lock():
        present = models_after(applied_migrations(database))
        if not replace and _has_users(present):
            raise CommandFailed(
                "The database holds users already. Choose an empty one, or pass --replace to "
                "delete everything in this one."
            )
        with _all_or_nothing(database):
            _drop(database, [*present, MigrationRecorder.Migration._meta.db_table])
            _create_schema(database, contents.migrations)
            # Migrations may add rows of their own, which the contents have too.
            _run(database, database.ops.sql_flush(no_style(), list(models)))
            if database.vendor == "postgresql":
                _run(database, ["SET CONSTRAINTS ALL DEFERRED"])  # Migrations make some immediate.
            rows = _insert_all(database, models, contents)
            _run(database, database.ops.sequence_reset_sql(no_style(), list(models.values())))
        apply_migrations()
        # Without statistics, PostgreSQL would plan for empty tables.
        _run(database, ["ANALYZE"] if database.vendor == "postgresql" else [])
    return rows


@contextmanager
def stopped(database: BaseDatabaseWrapper) -> Iterator[None]:
    with without_servers(database):
        _require_no_pulse(database)
        yield


def _require_no_pulse(database: BaseDatabaseWrapper) -> None:
    """A server behind a pooler, or of an older release, holds no lock. But it beats."""

    def last_beat() -> datetime | None:
        return Pulse.objects.using(database.alias).values_list("beat_at", flat=True).first()

    if Pulse._meta.db_table not in database.introspection.table_names():
        return
    if (before := last_beat()) and timezone.now() - before < 2 * SHORTEST_OUTAGE:
        time.sleep(SHORTEST_OUTAGE.total_seconds())
        if last_beat() != before:
            raise server_is_running(database)


def _has_users(models: Mapping[str, type[Model]]) -> bool:
    users = [model for model in models.values() if model._meta.label == settings.AUTH_USER_MODEL]
    # Every server makes its house bots, which have no password.
    house = Q(is_bot=True, password__startswith=UNUSABLE_PASSWORD_PREFIX)
    return any(model._base_manager.exclude(house).exists() for model in users)


@contextmanager
def _all_or_nothing(database: BaseDatabaseWrapper) -> Iterator[None]:
    # SQLite changes a schema only with foreign keys off, and can't switch them in a transaction.
    try:
        with database.constraint_checks_disabled(), transaction.atomic():
            yield
            database.check_constraints()
    except IntegrityError as error:
        raise CommandFailed(f"The data contradicts itself, so nothing changed: {error}") from None


def _drop(database: BaseDatabaseWrapper, tables: Sequence[str]) -> None:
    cascade = " CASCADE" if database.vendor == "postgresql" else ""
    _run(database, [f"DROP TABLE IF EXISTS {database.ops.quote_name(t)}{cascade}" for t in tables])


def _create_schema(database: BaseDatabaseWrapper, migrations: Sequence[Migration]) -> None:
    executor = MigrationExecutor(database)
    executor.loader = MigrationLoader(database, replace_migrations=False)
    graph = executor.loader.graph
    plan = executor.migration_plan([*graph.leaf_nodes(MIGRATED_FIRST), *graph.leaf_nodes()])
    wanted = [step for step in plan if (step[0].app_label, step[0].name) in migrations]
    executor.migrate(None, plan=wanted)


def _insert_all(
    database: BaseDatabaseWrapper, models: Mapping[str, type[Model]], contents: Contents
) -> int:
    try:
        return sum(_insert(database, models[table.name], table) for table in contents.tables)
    except (KeyError, TypeError, ValueError, OverflowError, ValidationError) as error:
        # Damage can come to light here before the checksum at the file's end is read.
        raise damaged(f"it does not match its schema ({error!r})") from None


def _insert(database: BaseDatabaseWrapper, model: type[Model], table: Table) -> int:
    """In plain SQL, since saving a model would stamp its `auto_now` fields anew."""
    quote, by_column = database.ops.quote_name, stored_fields(model)
    fields = [by_column[column] for column in table.columns]
    statement = (
        f"INSERT INTO {quote(table.name)} ({', '.join(map(quote, table.columns))}) "
        f"VALUES ({', '.join(['%s'] * len(fields))})"
    )
    rows, count = iter(table.rows), 0
    with database.cursor() as cursor:
        while batch := list(islice(rows, _ROWS_A_BATCH)):
            prepared = [
                [_prepared(database, *pair) for pair in zip(fields, row, strict=True)]
                for row in batch
            ]
            try:
                cursor.executemany(statement, prepared)
            except DataError as error:
                raise CommandFailed(
                    f"A row of {table.name} does not fit, so nothing changed: {error}"
                ) from None
            count += len(batch)
    return count


def _prepared(database: BaseDatabaseWrapper, field: "Field[Any, Any]", value: Any) -> Any:
    if value is None and isinstance(field, JSONField) and not field.null:
        return field.get_db_prep_value(None, database)  # JSON's null, not SQL's.
    return None if value is None else field.get_db_prep_save(field.to_python(value), database)


def _run(database: BaseDatabaseWrapper, statements: Sequence[str]) -> None:
    with database.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
