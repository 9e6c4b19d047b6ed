from typing import Any

from rest_framework import serializers

from rooms.api.inputs import Choice
from rooms.api.schema import side_field


class CampaignQuery(serializers.Serializer[Any]):
    side = Choice(
        ["goat", "tiger"], required=False, help_text="Without it, the goat's and then the tiger's."
    )


class CampaignRecordSerializer(serializers.Serializer[Any]):
    wins = serializers.IntegerField()
    draws = serializers.IntegerField()
    losses = serializers.IntegerField()


class BestWinSerializer(serializers.Serializer[Any]):
    """The win with the fewest takebacks and, among those, the fewest plies."""

    game_id = serializers.CharField(allow_null=True, help_text="Null if the game was deleted.")
    takebacks = serializers.IntegerField()
    plies = serializers.IntegerField()
    won_at = serializers.DateTimeField()


class CampaignLevelSerializer(serializers.Serializer[Any]):
    campaign_level = serializers.IntegerField(help_text="From 1, for each side.")
    side = side_field(help_text="The side that you play.")
    name = serializers.CharField()
    description = serializers.CharField()
    ruleset = serializers.CharField()
    ai_level = serializers.IntegerField()
    outcome = serializers.CharField(
        allow_null=True,
        help_text="The result if neither side erred: `goat`, `tiger` or `draw`. Null where it is "
        "unknown. Every level's opponent can be beaten.",
    )
    unlocked = serializers.BooleanField(help_text="Whether you may play it.")
    won = serializers.BooleanField()
    record = CampaignRecordSerializer(help_text="Your finished games at this level.")
    best = BestWinSerializer(allow_null=True)
