"""A lookup and an aggregate for queries on hundreds of keys, as the hub makes all the time.

The ORM and the driver would handle each key and each row in Python, while moves wait for the GIL.
Here the keys go in as one JSON value, and the rows come out as one.
"""

from collections.abc import Collection
from typing import Any

from django.db.models import Aggregate, F, JSONField, Lookup, QuerySet
from django.db.models.expressions import Combinable

from rooms.core.sql.columns import json_text


class Among(Lookup):  # type: ignore[type-arg]
    """`filter(Among("pk", keys))` means `filter(pk__in=keys)`."""

    prepare_rhs = False

    def __init__(self, field: str, keys: Collection[str]) -> None:
        super().__init__(F(field), json_text(list(keys)))

    def as_sqlite(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        column, values = compiler.compile(self.lhs)
        return f"{column} IN (SELECT value FROM json_each(%s))", [*values, self.rhs]

    def as_postgresql(self, compiler: Any, connection: Any) -> tuple[str, list[Any]]:
        column, values = compiler.compile(self.lhs)
        type = self.lhs.output_field.cast_db_type(connection)
        keys = f"ARRAY(SELECT json_array_elements_text(%s)::{type})"
        return f"{column} = ANY({keys})", [*values, self.rhs]


class _JsonObject(Aggregate):
    function = "jsonb_object_agg"
    output_field = JSONField()

    def as_sqlite(self, compiler: Any, connection: Any, **extra: Any) -> Any:
        return self.as_sql(compiler, connection, function="json_group_object", **extra)


def number_by_key(rows: QuerySet[Any], keys: Collection[str], number: Combinable) -> dict[str, int]:
    """For each of the rows that has one of these primary keys."""
    found = rows.filter(Among("pk", keys)).aggregate(numbers=_JsonObject("pk", number))
    return found["numbers"] or {}
