"""The field by which a request names a ruleset."""

from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from engine import BAGH_BAKRI, Ruleset, UnknownRuleset
from rooms.core.api.field_errors import invalid
from rooms.core.words import words
from rooms.play.rulesets.selectors import find_ruleset


@extend_schema_field({"type": "string", "examples": ["bagh-bakri", "bagh-chal", "aadu-puli"]})
class RulesetId(serializers.Field):  # type: ignore[type-arg]
    """A `Ruleset`, named by its id."""

    def __init__(self, **options: Any) -> None:
        options.setdefault("help_text", "An id from GET or POST /rulesets.")
        if "required" not in options:
            options.setdefault("default", lambda: BAGH_BAKRI)
        super().__init__(**options)

    def to_internal_value(self, data: Any) -> Ruleset:
        if not isinstance(data, str):
            raise invalid("not_text", detail="Must be a string.")
        try:
            return find_ruleset(data)
        except UnknownRuleset as error:
            raise invalid(
                "unknown_ruleset", words("This site doesn't offer those rules."), detail=str(error)
            ) from None

    def to_representation(self, value: Ruleset) -> str:
        return value.id
