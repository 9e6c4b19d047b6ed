from collections.abc import Iterable
from typing import Any, get_args

from rest_framework import serializers

from gameserver.accounts.models import Token, User
from rooms.api.schema import open_choice
from rooms.callers import Scope, granted
from rooms.inbox.selectors import last_event_id
from rooms.ratings.profiles import RatingsField, ratings_of
from rooms.times import iso

_SHOWN_ONCE = "Shown only now. Send it as `Authorization: Bearer`."


def scopes_field() -> serializers.ListField:
    return serializers.ListField(child=open_choice(*get_args(Scope)))


class UserSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    username = serializers.CharField()
    is_guest = serializers.BooleanField()
    is_bot = serializers.BooleanField()
    is_suspended = serializers.BooleanField()
    created_at = serializers.DateTimeField()
    ratings = RatingsField()


class MeSerializer(UserSerializer):
    email = serializers.CharField(
        allow_null=True, help_text="Null if there is none, or the token lacks the scope `account`."
    )
    last_event_id = serializers.IntegerField(help_text="Where to start GET /me/events.")


class SessionSerializer(serializers.Serializer[Any]):
    user = UserSerializer()
    token = serializers.CharField(help_text=_SHOWN_ONCE)


class TokenSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    name = serializers.CharField(allow_null=True, help_text="Null for a log-in's token.")
    scopes = scopes_field()
    current = serializers.BooleanField(help_text="Whether this request came with it.")
    created_at = serializers.DateTimeField()
    last_used_at = serializers.DateTimeField(help_text="To the hour.")
    expires_at = serializers.DateTimeField(allow_null=True)


class PersonalTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text=_SHOWN_ONCE)


class AccountExportSerializer(serializers.Serializer[Any]):
    """It has a further field for each other kind of thing that the account has stored."""

    format_version = serializers.IntegerField()
    exported_at = serializers.DateTimeField()
    account = MeSerializer()
    tokens = TokenSerializer(many=True)
    games = serializers.ListField(child=serializers.DictField())


def present_user(user: User) -> dict[str, Any]:
    return {
        "id": user.id,
        "username": user.username,
        "is_guest": user.is_guest,
        "is_bot": user.is_bot,
        "is_suspended": not user.is_active,
        "created_at": iso(user.created_at),
        "ratings": ratings_of(user),
    }


def present_me(user: User, *, with_email: bool) -> dict[str, Any]:
    return {
        **present_user(user),
        "email": user.email if with_email and user.email else None,
        "last_event_id": last_event_id(user.id),
    }


def present_scopes(scopes: Iterable[str]) -> list[str]:
    return sorted(granted(scopes), key=get_args(Scope).index)


def present_token(token: Token, current_id: str = "") -> dict[str, Any]:
    return {
        "id": token.id,
        "name": token.name or None,
        "scopes": present_scopes(token.scope.split()),
        "current": token.id == current_id,
        "created_at": iso(token.created_at),
        "last_used_at": iso(token.last_used_at),
        "expires_at": iso(token.expires_at),
    }
