from typing import Any

from django.core.validators import EmailValidator, RegexValidator
from rest_framework import serializers

from gameserver.accounts.models import USERNAME_PATTERN, USERNAME_RULE, Token, User
from rooms.api.inputs import Input, Text
from rooms.inbox.selectors import last_event_id
from rooms.times import iso


class CredentialsInput(Input):
    username = Text(max_length=100)
    password = Text(max_length=200, trim_whitespace=False)


class RegistrationInput(CredentialsInput):
    username = Text(validators=[RegexValidator(USERNAME_PATTERN, USERNAME_RULE)])
    email = Text(default="", allow_blank=True, max_length=254, validators=[EmailValidator()])


class UserSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    username = serializers.CharField()
    is_guest = serializers.BooleanField()
    is_bot = serializers.BooleanField()
    created_at = serializers.DateTimeField()


class MeSerializer(UserSerializer):
    email = serializers.CharField(allow_null=True)
    last_event_id = serializers.IntegerField(help_text="Where to start GET /me/events.")


class SessionSerializer(serializers.Serializer[Any]):
    user = UserSerializer()
    token = serializers.CharField(help_text="Shown only now. Send it as `Authorization: Bearer`.")


class TokenSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    current = serializers.BooleanField(help_text="Whether this request came with it.")
    created_at = serializers.DateTimeField()
    last_used_at = serializers.DateTimeField(help_text="To the hour.")


def present_user(user: User) -> dict[str, Any]:
    return {
        "id": user.id,
        "username": user.username,
        "is_guest": user.is_guest,
        "is_bot": user.is_bot,
        "created_at": iso(user.created_at),
    }


def present_me(user: User) -> dict[str, Any]:
    return {
        **present_user(user),
        "email": user.email or None,
        "last_event_id": last_event_id(user.id),
    }


def present_token(token: Token, current_id: str) -> dict[str, Any]:
    return {
        "id": token.id,
        "current": token.id == current_id,
        "created_at": iso(token.created_at),
        "last_used_at": iso(token.last_used_at),
    }
