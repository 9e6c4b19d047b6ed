from datetime import datetime
from typing import Any

from rest_framework import serializers

from rooms.core.api.field_errors import invalid
from rooms.core.api.inputs import Boolean, Choice, Input, Integer, Label, Text
from rooms.core.api.paging import PageQuery
from rooms.play.clocks.serializers import TimeControlInput
from rooms.play.games.models import Status
from rooms.play.rulesets.fields import RulesetId
from rooms.tournaments.models import Format, Result, TournamentStatus

_LARGEST_ID = 2**31 - 1


class StartTime(serializers.DateTimeField):
    def to_internal_value(self, value: Any) -> datetime:
        if not isinstance(value, str):
            raise invalid("not_text", detail="Must be a time like 2030-01-31T18:00:00Z.")
        return super().to_internal_value(value)


class TournamentChangeInput(Input):
    """What is left out stays. A null `starts_at` or a blank `entry_code` takes it away."""

    name = Label(required=False, max_length=80)
    format = Choice(Format.values, required=False)
    clock = TimeControlInput(required=False)
    ruleset = RulesetId(required=False)
    rated = Boolean(required=False)
    starts_at = StartTime(required=False, help_text="Without it, the organiser starts it.")
    minutes = Integer(
        required=False, min_value=1, max_value=720, help_text="An arena's length. 60 if left out."
    )
    rounds = Integer(
        required=False,
        min_value=1,
        max_value=60,
        help_text="In a Swiss. If left out, the size of the field decides.",
    )
    games_per_pairing = Integer(
        required=False, min_value=1, max_value=2, help_text="2 if left out. An arena has 1."
    )
    pause_seconds = Integer(
        required=False,
        min_value=0,
        max_value=7 * 86_400,
        help_text="Between rounds: 30 if left out. In an arena, after each game: 0 if left out.",
    )
    entry_code = Label(required=False, allow_blank=True, max_length=64)
    house_bots = Boolean(required=False, help_text="Whether a house bot fills an odd seat.")


class NewTournamentInput(TournamentChangeInput):
    """What belongs to another format is ignored."""

    name = Label(max_length=80)
    format = Choice(Format.values)
    clock = TimeControlInput()
    ruleset = RulesetId()


class EntryInput(Input):
    entry_code = Text(required=False, allow_blank=True, max_length=64)


class AnnouncementInput(Input):
    text = Label(max_length=500)


class CorrectionInput(Input):
    result = Choice(Result.values, help_text="Who gets the point.")


class TournamentsQuery(PageQuery):
    status = Choice(TournamentStatus.values, required=False)
    mine = serializers.BooleanField(
        default=False, help_text="Only those that I entered or organise. It needs a token."
    )


class RoundQuery(PageQuery):
    round = serializers.IntegerField(required=False, min_value=1, max_value=_LARGEST_ID)


class TournamentGamesQuery(RoundQuery):
    status = Choice(Status.values, required=False)


class TournamentExportQuery(serializers.Serializer[Any]):
    format = Choice(["pgn", "csv"], default="pgn", help_text="The games, or the standings.")
