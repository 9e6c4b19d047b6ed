from typing import Any

from rest_framework import serializers

from gameserver.accounts.serializers import scopes_field
from gameserver.oauth.redirect_uris import validate_redirect_uri
from gameserver.oauth.registry import is_confidential
from rooms.api.inputs import Boolean, Input, Label, Text
from rooms.times import iso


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


class AppSerializer(serializers.Serializer[Any]):
    client_id = serializers.CharField()
    name = serializers.CharField()
    redirect_uris = serializers.ListField(child=serializers.CharField())
    confidential = serializers.BooleanField()
    created_at = serializers.DateTimeField()


class AppWithSecretSerializer(AppSerializer):
    client_secret = serializers.CharField(
        allow_null=True, help_text="Shown only now. Null unless the app is confidential."
    )


class AllowedAppSerializer(serializers.Serializer[Any]):
    client_id = serializers.CharField()
    name = serializers.CharField()
    owner = serializers.CharField(allow_null=True, help_text="Its developer's username.")


class AuthorizationSerializer(serializers.Serializer[Any]):
    app = AllowedAppSerializer()
    scopes = scopes_field()
    last_issued_at = serializers.DateTimeField(help_text="When it last got a token.")


def present_app(app: Any) -> dict[str, Any]:
    return {
        "client_id": app.client_id,
        "name": app.name,
        "redirect_uris": app.redirect_uris.split(),
        "confidential": is_confidential(app),
        "created_at": iso(app.created),
    }
