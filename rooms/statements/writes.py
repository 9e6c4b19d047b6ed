from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from django.db.models import Model

from rooms.statements.columns import Convert, dumper
from rooms.statements.running import database, run

Columns = Sequence[tuple[str, Convert | None]]


class Writes:
    """Statements that go to PostgreSQL as one, since a round trip costs more than they do.

    There they run in no fixed order and none sees another's work. So each must touch rows of its
    own, and any lock whose order matters must be held already.
    """

    def __init__(self) -> None:
        self._connection = database()
        self._waiting: list[_Statement] = []

    def insert(self, row: Model) -> None:
        """A row whose key is already set."""
        self._add_row(row, *_insertion(row._meta, self._connection.vendor))

    def update(self, row: Model, names: tuple[str, ...]) -> None:
        """Store these fields of a row."""
        if names:
            self._add_row(row, *_updating(row._meta, names, self._connection.vendor))

    def add(self, sql: str, values: Sequence[Any], *, read_as: str = "") -> None:
        """With `read_as`, the name of its table, later statements find its rows there after all."""
        self._waiting.append(_Statement(sql, values, read_as))

    def send(self) -> list[Any]:
        """Run what waits, and give the rows that the last statement returns."""
        waiting, self._waiting = self._waiting, []
        if waiting and self._connection.vendor == "postgresql":
            sql = _joined(tuple((statement.sql, statement.read_as) for statement in waiting))
            waiting = [_Statement(sql, [value for part in waiting for value in part.values])]
        rows = []
        for sql, values, _ in waiting:
            rows = run(self._connection, sql, values)
        return rows

    def _add_row(self, row: Model, sql: str, columns: Columns) -> None:
        stored = vars(row)
        self.add(
            sql,
            [
                value if (value := stored[name]) is None or dump is None else dump(value)
                for name, dump in columns
            ],
        )


class _Statement(NamedTuple):
    sql: str
    values: Sequence[Any]
    read_as: str = ""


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
