from typing import Any

from rest_framework import serializers

from rooms.api.inputs import Boolean, Input, RulesetId, SideChoice
from rooms.api.schema import open_choice
from rooms.clocks.serializers import TimeControlInput, TimeControlSerializer
from rooms.seeks.models import SeekStatus


class NewSeekInput(Input):
    ruleset = RulesetId()
    clock = TimeControlInput()
    rated = Boolean(default=False)
    side = SideChoice(required=False, help_text="Without one, your sides are kept in balance.")


class SeekSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    status = open_choice(*SeekStatus.values)
    game_id = serializers.CharField(allow_null=True)
    ruleset = serializers.CharField()
    clock = TimeControlSerializer()
    rated = serializers.BooleanField()
    side = serializers.ChoiceField(["goat", "tiger", "random"], help_text="The side asked for.")
    created_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField(
        allow_null=True, help_text="While it waits. Any poll or socket of yours renews a live seek."
    )
