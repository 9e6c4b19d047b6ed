from collections.abc import Iterable
from typing import Any, get_args

from rest_framework import serializers
from rest_framework.fields import SkipField

from gameserver.accounts.models import Token, User
from rooms.competition.ratings.serializers import RatingsField
from rooms.core.api.outputs import OptionalText, Shape, Time, open_choice
from rooms.core.callers import Scope, granted
from rooms.play.inbox.log import last_event_id

_SHOWN_ONCE = "Shown only now. Send it as `Authorization: Bearer`."


def ordered_scopes(scopes: Iterable[str]) -> list[str]:
    return sorted(granted(scopes), key=get_args(Scope).index)


class ScopesField(serializers.ListField):
    """From scopes with spaces between them."""

    def __init__(self, **options: Any) -> None:
        super().__init__(child=open_choice(*get_args(Scope)), **options)

    def to_representation(self, scope: Any) -> list[str]:
        return ordered_scopes(scope.split())


class OnlineField(serializers.BooleanField):
    """Left out unless the view has looked who is online."""

    def get_attribute(self, user: User) -> bool:
        if "online" not in self.context:
            raise SkipField
        return user.is_active and user.pk in self.context["online"]


class UserSerializer(Shape):
    id = serializers.CharField()
    username = serializers.CharField()
    display_name = OptionalText(help_text="Not unique: show the username beside it.")
    is_guest = serializers.BooleanField()
    is_bot = serializers.BooleanField()
    is_house = serializers.BooleanField(help_text="One of the server's own bots.")
    ai_level = serializers.IntegerField(allow_null=True, help_text="A house bot's.")
    is_suspended = serializers.SerializerMethodField()
    online = OnlineField(required=False, help_text="In GET /users and GET /users/{username}.")
    created_at = Time()
    ratings = RatingsField()

    def get_is_suspended(self, user: User) -> bool:
        return not user.is_active


class MeSerializer(UserSerializer):
    language = OptionalText(help_text="Null while `Accept-Language` chooses.")
    email = serializers.SerializerMethodField(
        help_text="Null if there is none, or the token lacks the scope `account`."
    )
    email_status = serializers.SerializerMethodField(
        help_text="`unverified`, which resets no password; `verified`; or `legacy`, stored before "
        "addresses were verified. Null when `email` is."
    )
    last_event_id = serializers.SerializerMethodField(help_text="Where to start GET /me/events.")

    def get_email(self, user: User) -> str | None:
        caller = self.context.get("caller")
        return user.email or None if caller is None or "account" in caller.scopes else None

    def get_email_status(self, user: User) -> str | None:
        return str(user.email_status) if self.get_email(user) else None

    def get_last_event_id(self, user: User) -> int:
        return last_event_id(user.id)


class SessionSerializer(Shape):
    user = UserSerializer()
    token = serializers.CharField(help_text=_SHOWN_ONCE)


class TokenSerializer(Shape):
    id = serializers.CharField()
    name = OptionalText(help_text="Null for a log-in's token.")
    device = OptionalText(help_text="A log-in's browser and system, if they are known.")
    scopes = ScopesField(source="scope")
    current = serializers.SerializerMethodField(help_text="Whether this request came with it.")
    created_at = Time()
    last_used_at = Time(help_text="To the hour.")
    expires_at = Time(allow_null=True)

    def get_current(self, token: Token) -> bool:
        return "caller" in self.context and token.id == self.context["caller"].token_id


class PersonalTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text=_SHOWN_ONCE)


class AccountExportSerializer(Shape):
    """It has a further field for each other kind of thing that the account has stored."""

    format_version = serializers.IntegerField()
    exported_at = Time()
    account = MeSerializer()
    tokens = TokenSerializer(many=True)
    games = serializers.ListField(child=serializers.DictField())
