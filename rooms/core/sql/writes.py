"""Collects a transaction's writes, to send them in as few round trips as the database allows."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from django.db.models import Model

from rooms.core.sql.columns import Convert, database, dumper, run

Columns = Sequence[tuple[str, Convert | None]]
# Each statement's `sql` and `read_as`.
Texts = Sequence[tuple[str, str]]

# Every statement that makes a row of its own has this in its WHERE.
ALLOWED = "{allowed}"


class NeedsLock(Exception):
    """What was tried without a lock has stored nothing."""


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
                rows = self._run(sql, trip)
                trip.clear()
                if last.then:
                    last.then(*rows[0])

    def _run(self, sql: str, trip: Sequence[_Statement]) -> list[Any]:
        return run(self._connection, sql, [value for part in trip for value in part.values])

    def _add_row(self, row: Mapping[str, Any], sql: str, columns: Columns) -> None:
        values = [
            value if (value := row[name]) is None or dump is None else dump(value)
            for name, dump in columns
        ]
        self.add(sql, values)


class GuardedWrites(Writes):
    """One `update`, and writes that happen only if that row still has its `row_version`.

    They are one statement, so they need no transaction, and the row's lock is the first that they
    take. Only the last may have a `then`. `version` is that of the `Lookup` which read the row.
    """

    def __init__(self, version: str) -> None:
        super().__init__()
        self._version = version

    def update(self, row: Model, names: tuple[str, ...]) -> None:
        super().update(row, names)
        sql, values, *_ = self._waiting.pop()
        self._row = vars(row)
        guard = f"{sql} AND {self._version} = %s RETURNING {self._version}"
        self._waiting.insert(0, _Statement(guard, [*values, self._row["row_version"]], "", None))

    def send(self) -> None:
        trip, self._waiting = self._waiting, []
        if any(part.then for part in trip[:-1]):
            raise NeedsLock
        then = trip[-1].then
        sql = _guarded(tuple((part.sql, part.read_as) for part in trip), reads_last=bool(then))
        if not (rows := self._run(sql, trip)):
            raise NeedsLock
        self._row["row_version"], *returned = rows[0]
        if then:
            then(*returned)


@lru_cache(maxsize=1024)
def _joined(statements: Texts) -> str:
    *earlier, (last, _) = statements
    return (f"{_with(earlier)} {last}" if earlier else last).replace(ALLOWED, "TRUE")


@lru_cache(maxsize=1024)
def _guarded(statements: Texts, *, reads_last: bool) -> str:
    last = f", write{len(statements) - 1}" if reads_last else ""
    sql = f"{_with(statements)} SELECT * FROM write0{last}"
    return sql.replace(ALLOWED, "EXISTS (SELECT FROM write0)")


def _with(statements: Texts) -> str:
    return "WITH " + ", ".join(
        f"{read_as} AS ({sql} RETURNING *)" if read_as else f"write{number} AS ({sql})"
        for number, (sql, read_as) in enumerate(statements)
    )


@cache
def _insertion(meta: Any, vendor: str) -> tuple[str, Columns]:
    fields = meta.concrete_fields
    names = ", ".join(f'"{field.column}"' for field in fields)
    slots = ", ".join("%s" for _ in fields)
    sql = f'INSERT INTO "{meta.db_table}" ({names}) SELECT {slots} WHERE {ALLOWED}'
    return sql, _columns(fields, vendor)


@cache
def _updating(meta: Any, names: tuple[str, ...], vendor: str) -> tuple[str, Columns]:
    fields = [field for field in meta.concrete_fields if field.attname in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f'UPDATE "{meta.db_table}" AS t0 SET {changes} WHERE "{meta.pk.column}" = %s'
    return sql, _columns([*fields, meta.pk], vendor)


def _columns(fields: Sequence[Any], vendor: str) -> Columns:
    return [(field.attname, dumper(field, vendor)) for field in fields]
