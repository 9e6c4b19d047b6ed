from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers

from rooms.api.schema import constant, open_choice, side_field
from rooms.games.serializers import GameSummarySerializer


class MyEventSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField()
    at = serializers.DateTimeField()


class MyGameEventSerializer(MyEventSerializer, GameSummarySerializer):
    game_id = serializers.CharField()
    side = side_field(help_text="Your side.")


class MyGameStartedEventSerializer(MyGameEventSerializer):
    type = constant("game_started")


class YourTurnEventSerializer(MyGameEventSerializer):
    """Sent for each ply that you have to play."""

    type = constant("your_turn")


class MyGameEndedEventSerializer(MyGameEventSerializer):
    type = constant("game_ended")


class ChallengeEventSerializer(MyEventSerializer):
    """A challenge from you or to you was made or settled."""

    type = constant("challenge")
    challenge_id = serializers.CharField()
    direction = serializers.ChoiceField(["incoming", "outgoing"])
    status = open_choice("pending", "accepted", "declined", "cancelled", "expired")
    game_id = serializers.CharField(allow_null=True)


MY_EVENTS: dict[str, Any] = {
    "game_started": MyGameStartedEventSerializer,
    "your_turn": YourTurnEventSerializer,
    "game_ended": MyGameEndedEventSerializer,
    "challenge": ChallengeEventSerializer,
}


@extend_schema_field(PolymorphicProxySerializer("MyEvent", MY_EVENTS, "type"))
class MyEventField(serializers.JSONField):
    pass
