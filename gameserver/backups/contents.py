"""What a backup holds, whether it comes from a database or from a file."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

from gameserver.failures import CommandFailed

Migration = tuple[str, str]


class Table(NamedTuple):
    name: str
    columns: Sequence[str]
    rows: Iterable[Sequence[Any]]


class Contents(NamedTuple):
    """`tables` can be read once, and each one's rows before the next table."""

    migrations: Sequence[Migration]
    tables: Iterator[Table]


def applied_migrations(database: BaseDatabaseWrapper) -> list[Migration]:
    return sorted(MigrationLoader(database, replace_migrations=False).applied_migrations)


def models_after(migrations: Sequence[Migration]) -> dict[str, type[Model]]:
    """Every table that these migrations leave, with its model as it was then.

    So any release can read the data of an earlier one, and no subject has to list its models.
    """
    loader = MigrationLoader(None, replace_migrations=False)
    if unknown := [".".join(key) for key in migrations if key not in loader.graph.nodes]:
        raise CommandFailed(
            f"The data comes from a later release, which has the migration {unknown[0]}. "
            "Upgrade Bagh-Bakri first."
        )
    state = loader.graph.make_state(nodes=list(migrations), real_apps=loader.unmigrated_apps)
    return {
        model._meta.db_table: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    }


def stored_fields(model: type[Model]) -> dict[str, "Field[Any, Any]"]:
    """By column. A composite primary key has no column of its own."""
    return {
        field.column: field
        for field in model._meta.local_fields
        if field.column and not field.generated
    }
