"""Collects a transaction's writes, to send them in as few round trips as the database allows."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from django.db.models import Model

from rooms.core.sql.columns import Convert, database, dumper, run

Columns = Sequence[tuple[str, Convert | None]]


class _Statement(NamedTuple):
    sql: str
    values: Sequence[Any]
    read_as: str
    then: Callable[..., None] | None


class Writes:
    """Statements that go to PostgreSQL as one, since a round trip costs more than they do.

    There they run in no fixed order and none sees another's work. So each must touch rows of its
    own, and any lock whose order matters must be held already.
    """

    def __init__(self) -> None:
        self._connection = database()
        self._waiting: list[_Statement] = []

    def insert(self, model: type[Model], row: Mapping[str, Any]) -> None:
        """`row` has a value for every column."""
        self._add_row(row, *_insertion(model._meta, self._connection.vendor))

    def update(self, row: Model, names: tuple[str, ...]) -> None:
        """Store these fields of a row."""
        if names:
            self._add_row(vars(row), *_updating(row._meta, names, self._connection.vendor))

    def add(
        self,
        sql: str,
        values: Sequence[Any],
        *,
        read_as: str = "",
        then: Callable[..., None] | None = None,
    ) -> None:
        """With `read_as`, the name of its table, the next statement does see the rows it wrote.

        `then` gets the row that it returns. Such a statement ends a round trip.
        """
        self._waiting.append(_Statement(sql, values, read_as, then))

    def send(self) -> None:
        joins = self._connection.vendor == "postgresql"
        trip: list[_Statement] = []
        while self._waiting:
            trip.append(last := self._waiting.pop(0))
            if last.then or not joins or not self._waiting:
                sql = _joined(tuple((part.sql, part.read_as) for part in trip))
                rows = run(self._connection, sql, [value for part in trip for value in part.values])
                trip.clear()
                if last.then:
                    last.then(*rows[0])

    def _add_row(self, row: Mapping[str, Any], sql: str, columns: Columns) -> None:
        values = [
            value if (value := row[name]) is None or dump is None else dump(value)
            for name, dump in columns
        ]
        self.add(sql, values)


@lru_cache(maxsize=1024)
def _joined(statements: tuple[tuple[str, str], ...]) -> str:
    *earlier, (last, _) = statements
    parts = [
        f"{read_as} AS ({sql} RETURNING *)" if read_as else f"write{number} AS ({sql})"
        for number, (sql, read_as) in enumerate(earlier)
    ]
    return f"WITH {', '.join(parts)} {last}" if parts else last


@cache
def _insertion(meta: Any, vendor: str) -> tuple[str, Columns]:
    fields = meta.concrete_fields
    names = ", ".join(f'"{field.column}"' for field in fields)
    slots = ", ".join("%s" for _ in fields)
    return f'INSERT INTO "{meta.db_table}" ({names}) VALUES ({slots})', _columns(fields, vendor)


@cache
def _updating(meta: Any, names: tuple[str, ...], vendor: str) -> tuple[str, Columns]:
    fields = [field for field in meta.concrete_fields if field.attname in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{meta.db_table}" SET {changes} WHERE "{meta.pk.column}" = %s'
    return sql, _columns([*fields, meta.pk], vendor)


def _columns(fields: Sequence[Any], vendor: str) -> Columns:
    return [(field.attname, dumper(field, vendor)) for field in fields]
