"""A player or a seat, as the API shows it."""

from typing import Any

from drf_spectacular.utils import PolymorphicProxySerializer, extend_schema_field
from rest_framework import serializers

from rooms.api.schema import constant
from rooms.callers import User

DELETED_NAME = "Deleted account"


def user_player(user: User) -> dict[str, Any]:
    return {
        "type": "user",
        "id": user.pk,
        "username": user.username,
        "is_guest": user.is_guest,
        "is_bot": user.is_bot,
    }


def ai_player(ai_level: int | None) -> dict[str, Any]:
    return {"type": "ai", "ai_level": ai_level}


def named_player(name: str) -> dict[str, Any]:
    return {"type": "named", "name": name or DELETED_NAME}


class UserPlayerSerializer(serializers.Serializer[Any]):
    type = constant("user")
    id = serializers.CharField()
    username = serializers.CharField()
    is_guest = serializers.BooleanField()
    is_bot = serializers.BooleanField()


class AiPlayerSerializer(serializers.Serializer[Any]):
    type = constant("ai")
    ai_level = serializers.IntegerField()


class NamedPlayerSerializer(serializers.Serializer[Any]):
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
