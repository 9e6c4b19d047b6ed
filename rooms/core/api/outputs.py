"""Fields for answers. One serializer both writes an answer and describes it in the schema."""

from datetime import datetime
from functools import cache
from typing import Any

from django.utils.translation import pgettext
from drf_spectacular.utils import extend_schema_field, inline_serializer
from rest_framework import serializers

from rooms.core.times import iso

Shape = serializers.Serializer[Any]


class Time(serializers.DateTimeField):
    def to_representation(self, value: datetime | str) -> str:
        return value if isinstance(value, str) else iso(value)


class OptionalText(serializers.CharField):
    """Null for a blank column."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_null=True, **options)

    def to_representation(self, value: Any) -> Any:
        return str(value) or None


class Translated(serializers.CharField):
    """One of our own names or descriptions. gameserver/languages/extracting.py lists them."""

    def __init__(self, kind: str, **options: Any) -> None:
        self._kind = kind
        super().__init__(**options)

    def to_representation(self, value: str) -> str:
        return pgettext(self._kind, value)


class AskedSide(serializers.ChoiceField):
    """`random` for a blank column."""

    def __init__(self, **options: Any) -> None:
        super().__init__(["goat", "tiger", "random"], **options)

    def to_representation(self, value: str) -> str:
        return value or "random"


def constant(value: str) -> Any:
    """A field that tells the members of a union apart."""

    @extend_schema_field({"type": "string", "const": value})
    class Constant(serializers.CharField):
        def get_attribute(self, instance: Any) -> str:
            return value

    return Constant()


def open_choice(*known: str, allow_null: bool = False, **options: Any) -> Any:
    """A string whose values may grow, so that generated clients must not close the set."""
    listed = ", ".join(f"`{value}`" for value in known)
    field = OptionalText if allow_null else serializers.CharField
    return field(help_text=f"{listed}. More may be added.", **options)


def side_field(**options: Any) -> Any:
    return serializers.ChoiceField(["goat", "tiger"], **options)


@cache
def list_of(item: Any) -> Any:
    """The `{results, next}` form of a list of this serializer or field class."""
    name = item.__name__.removesuffix("Serializer").removesuffix("Field")
    fields: dict[str, Any] = {
        "results": serializers.ListField(child=item()),
        "next": serializers.CharField(allow_null=True, help_text="The next page's URL."),
    }
    return inline_serializer(f"{name}List", fields)
