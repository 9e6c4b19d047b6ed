from typing import Any

from rest_framework import serializers

from gameserver.accounts.serializers import ScopesField
from gameserver.oauth.redirect_uris import validate_redirect_uri
from gameserver.oauth.registry import is_confidential
from rooms.core.api.inputs import Boolean, Input, Label, Text
from rooms.core.api.outputs import OptionalText, Shape, Time


class AppChangeInput(Input):
    name = Label(max_length=60, help_text="Shown to users when the app asks for access.")
    redirect_uris = serializers.ListField(
        child=Text(max_length=500, validators=[validate_redirect_uri]),
        min_length=1,
        max_length=10,
        help_text="Matched exactly, but for the port of a loopback address.",
    )


class AppInput(AppChangeInput):
    confidential = Boolean(
        default=False, help_text="Whether it runs on a server, and so can keep a secret."
    )


class AppSerializer(Shape):
    client_id = serializers.CharField()
    name = serializers.CharField()
    redirect_uris = serializers.SerializerMethodField()
    confidential = serializers.SerializerMethodField()
    created_at = Time(source="created")

    def get_redirect_uris(self, app: Any) -> list[str]:
        return list(app.redirect_uris.split())

    def get_confidential(self, app: Any) -> bool:
        return is_confidential(app)


class AppWithSecretSerializer(AppSerializer):
    client_secret = serializers.CharField(
        allow_null=True, help_text="Shown only now. Null unless the app is confidential."
    )


class AllowedAppSerializer(Shape):
    client_id = serializers.CharField()
    name = serializers.CharField()
    owner = OptionalText(source="user.username", help_text="Its developer's username.")


class AuthorizationSerializer(Shape):
    app = AllowedAppSerializer()
    scopes = ScopesField()
    last_issued_at = Time(help_text="When it last got a token.")
