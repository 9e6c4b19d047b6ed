"""The body of POST /rulesets. The engine judges what it says."""

from typing import Any

from rest_framework import serializers

from engine import Ruleset
from engine.house_rules import (
    MAX_LINES,
    MAX_NAME_LENGTH,
    MAX_NO_PROGRESS_PLIES,
    MAX_POINTS,
    MAX_TIGERS,
)
from rooms.core.api.field_errors import invalid
from rooms.core.api.inputs import Boolean, Input, Integer, Label, Text
from rooms.core.words import words


class Coordinate(serializers.FloatField):
    def __init__(self) -> None:
        super().__init__(min_value=0, max_value=1)

    def to_internal_value(self, data: Any) -> float:
        if isinstance(data, bool) or not isinstance(data, int | float):
            raise invalid("invalid", words("Enter a number."))
        return super().to_internal_value(data)


def _point_names(most: int, **options: Any) -> serializers.ListField:
    return serializers.ListField(child=Text(max_length=20), max_length=most, **options)


class PointInput(Input):
    name = Text(max_length=20, help_text="In reading order: a1, b1... then a2, b2...")
    x = Coordinate()
    y = Coordinate()


class LineInput(Input):
    points = _point_names(MAX_POINTS)
    purple = Boolean(default=False)


class NewRulesetInput(Input):
    name = Label(
        default="",
        allow_blank=True,
        max_length=MAX_NAME_LENGTH,
        help_text="Public. Rules keep the name under which they were first stored.",
    )
    points = serializers.ListField(child=PointInput(), max_length=MAX_POINTS)
    lines = serializers.ListField(child=LineInput(), max_length=MAX_LINES)
    tigers = _point_names(MAX_TIGERS, allow_empty=False, help_text="Where they start.")
    goats = Integer(min_value=1, help_text="In all, on the board and in the shed.")
    opening_goats = Integer(min_value=1)
    kills_to_win = Integer(min_value=1)
    no_progress_plies = Integer(
        default=Ruleset.no_progress_plies, min_value=1, max_value=MAX_NO_PROGRESS_PLIES
    )
    start_goats = serializers.DictField(
        child=Integer(min_value=1), required=False, help_text="How many start on each point."
    )
    restack_points = _point_names(
        MAX_POINTS, required=False, help_text="Where a goat may slide onto other goats."
    )
    chains = Boolean(required=False, help_text="Whether a tiger that has killed may jump again.")
