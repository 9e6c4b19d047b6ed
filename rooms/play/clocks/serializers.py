"""Clocks in requests and answers."""

from rest_framework import serializers

from rooms.core.api.field_errors import invalid
from rooms.core.api.inputs import Input, Integer
from rooms.core.api.outputs import Shape, Time, side_field
from rooms.play.clocks.clock import TimeControl


class TimeControlInput(Input):
    """Either `initial_seconds` with `increment_seconds`, or `days_per_move`."""

    initial_seconds = Integer(required=False, min_value=15, max_value=10_800)
    increment_seconds = Integer(required=False, min_value=0, max_value=180)
    days_per_move = Integer(required=False, min_value=1, max_value=14)

    def validate(self, attrs: dict[str, int]) -> TimeControl:
        if set(attrs) == {"days_per_move"}:
            return TimeControl(**attrs)
        if "initial_seconds" in attrs and "days_per_move" not in attrs:
            return TimeControl(attrs["initial_seconds"], attrs.get("increment_seconds", 0))
        raise invalid(
            "invalid_clock",
            detail="Give either initial_seconds with increment_seconds, or days_per_move.",
        )


class TimeControlSerializer(Shape):
    initial_seconds = serializers.IntegerField(required=False)
    increment_seconds = serializers.IntegerField(required=False)
    days_per_move = serializers.IntegerField(required=False)


class ClockSerializer(TimeControlSerializer):
    """The times as they stood at `as_of`. The `Server-Time` header says what time it is now."""

    goat_ms = serializers.IntegerField()
    tiger_ms = serializers.IntegerField()
    as_of = Time()
    running = side_field(allow_null=True)
