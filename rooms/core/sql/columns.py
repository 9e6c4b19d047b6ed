"""Runs a statement, and converts values to and from what the database's driver deals in."""

from collections.abc import Callable, Sequence
from datetime import UTC
from typing import Any

import orjson
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import (
    CharField,
    DateTimeField,
    ForeignKey,
    IntegerField,
    JSONField,
    TextField,
)


def database() -> Any:
    """This thread's connection. `django.db.connection` looks it up again for every attribute."""
    return connections[DEFAULT_DB_ALIAS]


def run(connection: Any, sql: str, values: Sequence[Any]) -> list[Any]:
    """The rows that a statement returns. Its text must recur, since PostgreSQL keeps its plan."""
    if hasattr(connection, "run_prepared"):
        rows: list[Any] = connection.run_prepared(sql, values)
        return rows
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return cursor.fetchall() if cursor.description else []


Convert = Callable[[Any], Any]


def json_text(value: Any) -> str:
    return orjson.dumps(value).decode()


def loader(field: Any, connection: Any) -> Convert | None:
    """None where the driver's value serves as it is. It is never given a NULL."""
    if isinstance(field, JSONField):
        return orjson.loads
    if isinstance(field, DateTimeField) and connection.vendor == "sqlite":
        return lambda moment: moment.replace(tzinfo=UTC)
    column = field.get_col(field.model._meta.db_table)
    converters = connection.ops.get_db_converters(column) + column.get_db_converters(connection)

    def load(value: Any) -> Any:
        for convert in converters:
            value = convert(value, column, connection)
        return value

    return load if converters else None


def dumper(field: Any, vendor: str) -> Convert | None:
    """None where the driver takes the value as it is. It is never given None."""
    if isinstance(field, ForeignKey):
        return dumper(field.target_field, vendor)
    if isinstance(field, JSONField):
        return json_text
    if isinstance(field, CharField | TextField | IntegerField):
        return None
    if isinstance(field, DateTimeField) and vendor == "postgresql":
        return None
    return lambda value: field.get_db_prep_save(value, database())
