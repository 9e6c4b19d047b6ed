from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from django.db import transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Model

from gameserver.backups.contents import (
    Contents,
    Table,
    applied_migrations,
    models_after,
    stored_fields,
)
from gameserver.failures import CommandFailed

_ROWS_IN_MEMORY = 500


@contextmanager
def snapshot_of(database: BaseDatabaseWrapper) -> Iterator[Contents]:
    """The whole database as it stood at one instant. A running server is not held up."""
    with _one_instant(database):
        migrations = applied_migrations(database)
        if not migrations:
            raise CommandFailed(
                f"The database {database.settings_dict['NAME']} holds no Bagh-Bakri data. "
                "Check BAGHBAKRI_DATA_DIR and DATABASE_URL."
            )
        yield Contents(migrations, _tables(database, models_after(migrations)))


@contextmanager
def _one_instant(database: BaseDatabaseWrapper) -> Iterator[None]:
    if database.vendor == "postgresql":
        with transaction.atomic(database.alias), database.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield
    else:
        # `atomic` would take SQLite's write lock, and stop every move.
        with database.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                database.rollback()


def _tables(database: BaseDatabaseWrapper, models: Mapping[str, type[Model]]) -> Iterator[Table]:
    for name, model in sorted(models.items()):
        fields = stored_fields(model)
        rows = model._base_manager.using(database.alias).order_by()
        values = rows.values_list(*(field.attname for field in fields.values()))
        yield Table(name, list(fields), values.iterator(_ROWS_IN_MEMORY))
