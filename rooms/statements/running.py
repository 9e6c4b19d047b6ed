from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections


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
