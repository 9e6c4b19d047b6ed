"""Gives each of DRF's field errors a code, parameters and words for a player."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from django.core.exceptions import ValidationError
from rest_framework import serializers

from rooms.core.problems import FieldError
from rooms.core.words import Words, counted_words, words


def invalid(code: str, message: Words | None = None, *, detail: str = "") -> ValidationError:
    """For a field or a validator to raise."""
    error = FieldError(code, message, detail)
    # Of an error, DRF passes on only its text and its code.
    return ValidationError(str(error), code=error)  # type: ignore[arg-type]


def not_one_of(choices: Iterable[str]) -> ValidationError:
    listed = ", ".join(choices)
    return invalid("invalid_choice", words("Must be one of: %(choices)s.", choices=listed))


def by_field(errors: Any, field: Any, path: str = "") -> Iterator[tuple[str, list[FieldError]]]:
    """Flattens the `detail` of what this field or serializer raised."""
    if not isinstance(errors, Mapping):
        yield path or "body", [_explained(error, field) for error in errors]
        return
    for name, nested in errors.items():
        if name == "non_field_errors":
            yield from by_field(nested, field, path)
        else:
            inner = getattr(field, "child", None) or getattr(field, "fields", {}).get(name)
            yield from by_field(nested, inner, f"{path}.{name}".lstrip("."))


def _explained(error: Any, field: Any) -> FieldError:
    code = getattr(error, "code", None) or "invalid"
    if isinstance(code, FieldError):
        return code
    return FieldError(code, _plainly(code, field), str(error))


def _plainly(code: str, field: Any) -> Words | None:
    limit: Any = getattr(field, code, None)
    is_text = isinstance(field, serializers.CharField)
    match code:
        case "required" | "null" | "blank":
            return words("Fill this in.")
        case "empty":
            return words("Choose at least one.")
        case "invalid" if isinstance(field, serializers.IntegerField | serializers.FloatField):
            return words("Enter a number.")
        case "invalid_email":
            return words("Enter an email address, like name@example.com.")
        case "null_characters_not_allowed" | "surrogate_characters_not_allowed":
            return words("This holds a character that can't be used.")
        case _ if limit is None:
            return None
        case "min_value":
            return words("Enter %(min)s or more.", min=limit)
        case "max_value":
            return words("Enter %(max)s or less.", max=limit)
        case "min_length" if is_text:
            return at_least_characters(limit)
        case "max_length" if is_text:
            return at_most_characters(limit)
        case "min_length":
            return words("Choose at least %(min)s.", min=limit)
        case "max_length":
            return words("Choose at most %(max)s.", max=limit)
    return None


def at_least_characters(count: int) -> Words:
    return counted_words(
        "Use at least %(count)s character.", "Use at least %(count)s characters.", count
    )


def at_most_characters(count: int) -> Words:
    return counted_words(
        "Use at most %(count)s character.", "Use at most %(count)s characters.", count
    )
