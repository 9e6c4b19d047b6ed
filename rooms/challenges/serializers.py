from typing import Any

from rest_framework import serializers

from rooms.api.inputs import Boolean, Choice, Input, RulesetId, SideChoice, Text
from rooms.api.paging import PageQuery
from rooms.api.schema import open_choice
from rooms.challenges.models import ChallengeStatus, DeclineReason
from rooms.clocks.serializers import TimeControlInput, TimeControlSerializer
from rooms.players import UserPlayerSerializer

DIRECTIONS = ["incoming", "outgoing"]


class NewChallengeInput(Input):
    username = Text(max_length=100, help_text="Whom to challenge: a person or a bot.")
    ruleset = RulesetId()
    clock = TimeControlInput(required=False)
    rated = Boolean(default=False)
    private = Boolean(default=False)
    side = SideChoice(required=False, help_text="Yours.")


class DeclineInput(Input):
    reason = Choice(DeclineReason.values, required=False, help_text="What doesn't suit you.")


class ChallengesQuery(PageQuery):
    direction = Choice(DIRECTIONS, required=False)


class ChallengeSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    status = open_choice(*ChallengeStatus.values)
    game_id = serializers.CharField(allow_null=True)
    direction = serializers.ChoiceField(DIRECTIONS)
    challenger = UserPlayerSerializer()
    challenged = UserPlayerSerializer()
    ruleset = serializers.CharField()
    clock = TimeControlSerializer(allow_null=True)
    rated = serializers.BooleanField()
    private = serializers.BooleanField()
    side = serializers.ChoiceField(["goat", "tiger", "random"], help_text="The challenger's.")
    decline_reason = open_choice(*DeclineReason.values, allow_null=True)
    created_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField(allow_null=True, help_text="While it is pending.")
