"""Checks bodies, frames and query strings. JSON types are strict: "3" is not a number."""

from contextlib import nullcontext
from functools import cache
from typing import Any

from django.utils import translation
from rest_framework import serializers
from rest_framework.fields import empty

from engine import Side
from rooms.core.api.field_errors import by_field, invalid, not_one_of
from rooms.core.languages import ENGLISH
from rooms.core.problems import InvalidRequest
from rooms.core.words import words


class Input(serializers.Serializer[Any]):
    """Unknown fields are ignored, and an optional field that is null counts as absent."""

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        for field in fields.values():
            field.allow_null = not field.required
        return fields

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, dict):
            data = {name: value for name, value in data.items() if value is not None}
        return super().to_internal_value(data)


def checked(shape: type[serializers.Serializer[Any]], data: Any) -> dict[str, Any]:
    # A validator keeps its first message, so that must not be in one caller's language.
    is_english = translation.get_language() == ENGLISH
    try:
        with nullcontext() if is_english else translation.override(ENGLISH):
            return dict(_checker(shape).run_validation(data))
    except serializers.ValidationError as error:
        raise InvalidRequest.of(dict(by_field(error.detail, _checker(shape)))) from None


@cache
def _checker(shape: type[serializers.Serializer[Any]]) -> serializers.Serializer[Any]:
    """Shared, since checking keeps no state and building the fields costs more than using them."""
    return shape()


class Text(serializers.CharField):
    def run_validation(self, data: Any = empty) -> Any:
        # Before DRF calls `str` on it, which deeply nested arrays would overflow.
        if data is not empty and data is not None and not isinstance(data, str):
            raise invalid("not_text", detail="Must be a string.")
        return super().run_validation(data)


class Label(Text):
    """One line that others will read."""

    def to_internal_value(self, data: Any) -> str:
        text = super().to_internal_value(data)
        # Joiners are unprintable, but Indic scripts and emoji need them.
        if not text.replace("\u200c", "").replace("\u200d", "").isprintable():
            raise invalid("not_one_line", words("Must be one line, without control characters."))
        return text


class Integer(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if isinstance(data, bool) or not isinstance(data, int | float):
            raise invalid("not_whole_number", words("Must be a whole number."))
        return super().to_internal_value(data)


class Boolean(serializers.BooleanField):
    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            raise invalid("not_boolean", detail="Must be true or false.")
        return data


class Choice(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, str) or data not in self.choices:
            raise not_one_of(self.choices)
        return data


class SideChoice(Choice):
    """A `Side`, or None for "random"."""

    def __init__(self, **options: Any) -> None:
        super().__init__(["goat", "tiger", "random"], **options)

    def to_internal_value(self, data: Any) -> Any:
        choice = super().to_internal_value(data)
        return None if choice == "random" else Side(choice)
