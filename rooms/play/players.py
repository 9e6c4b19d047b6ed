"""A player or a seat, as the API shows it."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers

from rooms.core.api.outputs import OptionalText, Shape, constant
from rooms.core.callers import User

DELETED_NAME = "Deleted account"
DELETED_PLAYER = {"type": "named", "name": DELETED_NAME}


def user_player(user: User) -> dict[str, Any]:
    """What `UserPlayerSerializer` writes, by hand for the move's sake."""
    return {
        "type": "user",
        "id": user.pk,
        "username": user.username,
        "display_name": user.display_name or None,
        "is_guest": user.is_guest,
        "is_bot": user.is_bot,
        "is_house": user.is_house,
        "ai_level": user.ai_level,
    }


class UserPlayerSerializer(Shape):
    type = constant("user")
    id = serializers.CharField()
    username = serializers.CharField()
    display_name = OptionalText(help_text="Not unique: show the username beside it.")
    is_guest = serializers.BooleanField()
    is_bot = serializers.BooleanField()
    is_house = serializers.BooleanField(help_text="One of the server's own bots.")
    ai_level = serializers.IntegerField(allow_null=True, help_text="A house bot's.")


class AiPlayerSerializer(Shape):
    type = constant("ai")
    ai_level = serializers.IntegerField()


class NamedPlayerSerializer(Shape):
    """A player of an imported game, or a deleted account."""

    type = constant("named")
    name = serializers.CharField()


@extend_schema_field(
    PolymorphicProxySerializer(
        "Player",
        {"user": UserPlayerSerializer, "ai": AiPlayerSerializer, "named": NamedPlayerSerializer},
        resource_type_field_name="type",
    )
)
class PlayerField(serializers.JSONField):
    pass
