"""What two players agree on before a game, however they meet."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from django.db import models
from rest_framework import serializers

from engine import ImpossiblePosition, Position, Ruleset, parse_position
from rooms.core.api.inputs import Boolean, Input, Text
from rooms.core.api.outputs import OptionalText, Shape, open_choice
from rooms.play.clocks.clock import TimeControl, time_control_of
from rooms.play.clocks.serializers import TimeControlInput, TimeControlSerializer
from rooms.play.rulesets.fields import RulesetId
from rooms.play.rulesets.selectors import find_ruleset


class UnratedReason(StrEnum):
    """Why a game that was asked for as rated doesn't count."""

    AGAINST_AI = "against_ai"
    ONE_DEVICE = "one_device"
    CUSTOM_POSITION = "custom_position"
    TOO_MANY_QUICK_GAMES = "too_many_quick_games"
    ACCOUNT_DELETED = "account_deleted"
    FORFEIT = "forfeit"
    HOUSE_BOT_TIMED_OUT = "house_bot_timed_out"


@dataclass(frozen=True)
class GameTerms:
    ruleset: Ruleset
    time_control: TimeControl | None = None
    rated: bool = False
    private: bool = False
    # None for the ruleset's own start.
    position: Position | None = None
    unrated_reason: str = ""

    def __post_init__(self) -> None:
        if self.position is not None and (result := self.position.result):
            raise ImpossiblePosition(
                f"The game is already over in this position ({result.reason})."
            )

    @classmethod
    def asked_in(cls, body: Mapping[str, Any]) -> "GameTerms":
        """From a checked `TermsInput`. A game from another position than the start is unrated."""
        ruleset = body["ruleset"]
        position = _unless_usual(body.get("position"), ruleset)
        terms = cls(ruleset, body.get("clock"), body.get("rated", False), body["private"], position)
        return terms if position is None else terms.unrated(UnratedReason.CUSTOM_POSITION)

    def unrated(self, reason: UnratedReason) -> "GameTerms":
        """Only one who asked for a rated game is owed the reason."""
        asked = self.rated or self.unrated_reason
        return replace(self, rated=False, unrated_reason=reason.value) if asked else self

    @property
    def start(self) -> Position:
        return self.position or Position.start(self.ruleset)

    def columns(self) -> dict[str, Any]:
        """For a `StoredTerms`."""
        return {
            "ruleset": self.ruleset.id,
            "clock": self.time_control and self.time_control.to_data(),
            "rated": self.rated,
            "unrated_reason": self.unrated_reason,
            "private": self.private,
            "start_position": str(self.position or ""),
        }


def _unless_usual(notation: str | None, ruleset: Ruleset) -> Position | None:
    position = parse_position(notation, ruleset) if notation else None
    return None if position == Position.start(ruleset) else position


class StoredTerms(models.Model):
    """The columns of a game, and of whatever may become one."""

    ruleset = models.CharField(max_length=64)
    clock = models.JSONField(null=True, blank=True)
    rated = models.BooleanField(default=False)
    unrated_reason = models.CharField(max_length=32, blank=True, default="", db_default="")
    private = models.BooleanField(default=False)
    start_position = models.CharField(max_length=100, blank=True)

    class Meta:
        abstract = True

    @property
    def terms(self) -> GameTerms:
        ruleset = find_ruleset(self.ruleset)
        position = _unless_usual(self.start_position, ruleset)
        # A rated game's reason came with its result, and says nothing of a rematch.
        reason = "" if self.rated else self.unrated_reason
        control = time_control_of(self.clock)
        return GameTerms(ruleset, control, self.rated, self.private, position, reason)

    @property
    def is_live(self) -> bool:
        """Whether its clock keeps both players at the board, as days a move or none do not."""
        return self.clock is not None and "initial_seconds" in self.clock


class TermsInput(Input):
    ruleset = RulesetId()
    clock = TimeControlInput(required=False)
    rated = Boolean(default=False)
    private = Boolean(default=False)
    position = Text(
        required=False, help_text="Where to start, if not at the beginning. Such a game is unrated."
    )


class TermsSerializer(Shape):
    ruleset = serializers.CharField()
    clock = TimeControlSerializer(allow_null=True)
    rated = serializers.BooleanField()
    unrated_reason = open_choice(*UnratedReason, allow_null=True)
    private = serializers.BooleanField()
    position = OptionalText(source="start_position", help_text="Null for the usual start.")
