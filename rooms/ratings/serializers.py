import re
from typing import Any

from rest_framework import serializers

from rooms.api.inputs import Choice
from rooms.api.paging import PageQuery
from rooms.api.schema import side_field
from rooms.players import UserPlayerSerializer
from rooms.ratings.profiles import RatingSerializer

Shape = serializers.Serializer[Any]


class LeaderboardQuery(PageQuery):
    pool = Choice(["humans", "bots"], default="humans")

    def validate_cursor(self, cursor: str) -> tuple[int, int]:
        if found := re.fullmatch(r"([0-9]{1,9})-([0-9]{1,18})", cursor):
            return int(found[1]), int(found[2])
        raise serializers.ValidationError("Not a cursor of this list. Follow `next` to get one.")


class LeaderboardSerializer(Shape):
    ruleset = serializers.CharField()
    players = serializers.IntegerField(help_text="How many people it lists.")
    goat_advantage = serializers.IntegerField(
        help_text="What having the goats is worth, in rating points. Negative if the tigers lead."
    )


class LeaderboardEntrySerializer(RatingSerializer):
    rank = serializers.IntegerField(
        help_text="Equal ratings share one. Provisional ones come last."
    )
    user = UserPlayerSerializer()


class SideRecordSerializer(Shape):
    wins = serializers.IntegerField()
    draws = serializers.IntegerField()
    losses = serializers.IntegerField()


class RecordBySideSerializer(Shape):
    goat = SideRecordSerializer()
    tiger = SideRecordSerializer()


class RankedRatingSerializer(RatingSerializer):
    user = UserPlayerSerializer()
    ruleset = serializers.CharField()
    rank = serializers.IntegerField(
        allow_null=True, help_text="Null until a game has counted. A bot's is among bots."
    )
    record = RecordBySideSerializer()


class RatingChangeSerializer(Shape):
    game_id = serializers.CharField()
    side = side_field()
    outcome = serializers.ChoiceField(["win", "draw", "loss"])
    rating = serializers.IntegerField(help_text="After the game.")
    deviation = serializers.IntegerField()
    provisional = serializers.BooleanField()
    change = serializers.IntegerField()
    at = serializers.DateTimeField()
