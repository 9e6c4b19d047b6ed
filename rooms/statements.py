"""SQL that is written once from a model, for the few statements that every move runs.

The ORM builds each statement anew, which took most of a move's time. Values still pass through
the fields' own conversions. Like `bulk_create` and `update`, these send no signals.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=Model)
Build = Callable[[Iterator[Any]], Any]


class Lookup(Generic[Row]):
    """One row by a unique column, with the rows that the `related` foreign keys point to."""

    def __init__(
        self, model: type[Row], by: str, *, related: Sequence[str] = (), lock: bool = False
    ) -> None:
        self._model, self._by, self._lock = model, by, lock
        self._keys: list[Any] = [model._meta.get_field(name) for name in related]
        self._compiled: dict[str, tuple[str, list[Build]]] = {}

    def find(self, value: str) -> Row | None:
        connection = connections[DEFAULT_DB_ALIAS]
        if connection.vendor not in self._compiled:
            self._compiled[connection.vendor] = self._compile(connection)
        sql, builders = self._compiled[connection.vendor]
        with connection.cursor() as cursor:
            cursor.execute(sql, [value])
            found = cursor.fetchone()
        if found is None:
            return None
        values = iter(found)
        row: Row = builders[0](values)
        for key, build in zip(self._keys, builders[1:], strict=True):
            key.set_cached_value(row, build(values))
        return row

    def _compile(self, connection: Any) -> tuple[str, list[Build]]:
        models = [self._model, *(key.related_model for key in self._keys)]
        columns = [
            f't{number}."{field.column}"'
            for number, model in enumerate(models)
            for field in model._meta.concrete_fields
        ]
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


def _builder(model: type[Model], connection: Any) -> Build:
    """Takes a model's columns off a result row. Gives None for an outer join's empty side."""
    fields: Sequence[Any] = model._meta.concrete_fields
    names, key_at = [field.attname for field in fields], fields.index(model._meta.pk)
    columns = [field.get_col(model._meta.db_table) for field in fields]
    conversions = [
        (index, convert, column)
        for index, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]

    def build(row: Iterator[Any]) -> Model | None:
        values = list(islice(row, len(fields)))
        if values[key_at] is None:
            return None
        for index, convert, column in conversions:
            if values[index] is not None:
                values[index] = convert(values[index], column, connection)
        # As unpickling does. `Model.__init__` costs more than the query.
        instance = model.__new__(model)
        vars(instance).update(zip(names, values, strict=True), _state=ModelState())
        instance._state.adding, instance._state.db = False, DEFAULT_DB_ALIAS
        return instance

    return build


def insert(rows: Sequence[Model]) -> None:
    """Rows of one model, whose keys are already set."""
    if len(rows) == 1:
        _execute(rows[0], *_insertion(rows[0]._meta))
    elif rows:
        type(rows[0])._default_manager.bulk_create(rows)


def update(row: Model, names: tuple[str, ...]) -> None:
    """Store these fields of a row."""
    if names:
        _execute(row, *_updating(row._meta, names))


@cache
def _insertion(meta: Any) -> tuple[str, Sequence[Any]]:
    fields = meta.concrete_fields
    columns = ", ".join(f'"{field.column}"' for field in fields)
    slots = ", ".join("%s" for _ in fields)
    return f'INSERT INTO "{meta.db_table}" ({columns}) VALUES ({slots})', fields


@cache
def _updating(meta: Any, names: tuple[str, ...]) -> tuple[str, Sequence[Any]]:
    fields = [field for field in meta.concrete_fields if field.attname in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    return f'UPDATE "{meta.db_table}" SET {changes} WHERE "{meta.pk.column}" = %s', [
        *fields,
        meta.pk,
    ]


def _execute(row: Model, sql: str, fields: Sequence[Any]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    values = [field.get_db_prep_save(getattr(row, field.attname), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
