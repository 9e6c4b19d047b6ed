"""Reads one row, with the rows that it points to."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS
from django.db.models import Model

from rooms.core.sql.columns import database, loader, run

Row = TypeVar("Row", bound=Model)
Build = Callable[[Iterator[Any]], Any]


class Lookup(Generic[Row]):
    """One row by a unique column, with the rows that the `related` foreign keys point to.

    A `versioned` one, for PostgreSQL alone, gives the row the `row_version` of `GuardedWrites`.
    """

    def __init__(
        self,
        model: type[Row],
        by: str,
        *,
        related: Sequence[str] = (),
        lock: bool = False,
        versioned: bool = False,
    ) -> None:
        self._model, self._by, self._lock = model, by, lock
        self._keys: list[Any] = [model._meta.get_field(name) for name in related]
        self.version = _version(self._keys) if versioned else ""
        self._compiled: dict[str, tuple[str, list[Build]]] = {}

    def find(self, value: str) -> Row | None:
        connection = database()
        if connection.vendor not in self._compiled:
            self._compiled[connection.vendor] = self._compile(connection)
        sql, builders = self._compiled[connection.vendor]
        if not (found := run(connection, sql, [value])):
            return None
        values = iter(found[0])
        row: Row = builders[0](values)
        for key, build in zip(self._keys, builders[1:], strict=True):
            key.set_cached_value(row, build(values))
        if self.version:
            vars(row)["row_version"] = next(values)
        return row

    def _compile(self, connection: Any) -> tuple[str, list[Build]]:
        models = [self._model, *(key.related_model for key in self._keys)]
        columns = [
            f't{number}."{field.column}"'
            for number, model in enumerate(models)
            for field in model._meta.concrete_fields
        ]
        if self.version:
            columns.append(self.version)
        joins = [
            f'LEFT JOIN "{key.related_model._meta.db_table}" t{number} '
            f'ON t{number}."{key.target_field.column}" = t0."{key.column}"'
            for number, key in enumerate(self._keys, start=1)
        ]
        # SQLite has no row locks: its transactions begin by taking the only write lock.
        lock = "FOR NO KEY UPDATE OF t0" if self._lock and connection.vendor == "postgresql" else ""
        sql = (
            f'SELECT {", ".join(columns)} FROM "{self._model._meta.db_table}" t0 {" ".join(joins)} '
            f'WHERE t0."{self._by}" = %s {lock}'
        )
        return sql, [_builder(model, connection) for model in models]


def _version(keys: Sequence[Any]) -> str:
    """SQL for a text that changes with every write to the row t0, or to one that it points to.

    `xmin` and `ctid` are the transaction that last wrote a row, and the place where it put it.
    """
    pointed_to = [
        f'(SELECT concat(xmin, ctid) FROM "{key.related_model._meta.db_table}" '
        f'WHERE "{key.target_field.column}" = t0."{key.column}")'
        for key in keys
    ]
    return f"concat({', '.join(['t0.xmin', 't0.ctid', *pointed_to])})"


def _builder(model: type[Model], connection: Any) -> Build:
    """Takes a model's columns off a result row. Gives None for an outer join's empty side."""
    fields: Sequence[Any] = model._meta.concrete_fields
    names, key_at = [field.attname for field in fields], fields.index(model._meta.pk)
    loaders = [(at, load) for at, field in enumerate(fields) if (load := loader(field, connection))]

    def build(row: Iterator[Any]) -> Model | None:
        values = list(islice(row, len(fields)))
        if values[key_at] is None:
            return None
        for at, load in loaders:
            if values[at] is not None:
                values[at] = load(values[at])
        return model.from_db(DEFAULT_DB_ALIAS, names, values)

    return build
