"""The query that narrows a list of games."""

from datetime import UTC, date, datetime, time
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from engine import Side
from rooms.core.api.field_errors import invalid
from rooms.core.api.inputs import Choice
from rooms.core.words import words
from rooms.play.games.models import Kind, Status
from rooms.play.rulesets.fields import RulesetId


@extend_schema_field({"type": "string", "examples": ["2026-01-31", "2026-01-31T18:00:00Z"]})
class Moment(serializers.Field):  # type: ignore[type-arg]
    """A time, or a date that stands for the given time of its day. UTC unless it says otherwise."""

    def __init__(self, time_of_day: time, **options: Any) -> None:
        super().__init__(required=False, **options)
        self._time_of_day = time_of_day

    def to_internal_value(self, data: str) -> datetime:
        try:
            if len(data) <= len("2026-01-31"):
                return datetime.combine(date.fromisoformat(data), self._time_of_day, UTC)
            # An offset's plus sign arrives as a space unless the client escaped it.
            moment = datetime.fromisoformat(data[:11] + data[11:].replace(" ", "+"))
            return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
        except (ValueError, OverflowError):
            raise invalid(
                "invalid_date",
                words("Write a date like 2026-01-31, or a time like 2026-01-31T18:00:00Z."),
            ) from None

    def to_representation(self, value: datetime) -> str:
        return value.isoformat()


class HistoryQuery(serializers.Serializer[Any]):
    opponent = serializers.CharField(
        required=False, max_length=100, help_text="A username, or `ai`."
    )
    side = Choice([side.value for side in Side], required=False, help_text="The user's side.")
    result = Choice(["win", "loss", "draw"], required=False, help_text="For the user.")
    ruleset = RulesetId(required=False)
    rated = serializers.BooleanField(required=False)
    status = Choice(Status.values, required=False)
    kind = Choice(Kind.values, required=False)
    since = Moment(time.min, help_text="Games that began on or after this date or time.")
    until = Moment(time.max, help_text="Games that began on or before this date or time.")
