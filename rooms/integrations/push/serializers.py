from cryptography.hazmat.primitives.asymmetric import ec
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from rest_framework import serializers
from urllib3.util import parse_url

from rooms.core.api.field_errors import invalid
from rooms.core.api.inputs import Input, Text
from rooms.core.api.outputs import Shape, Time
from rooms.integrations.outbound.targets import TargetUrl
from rooms.integrations.push.models import PushSubscription


class PushKeysInput(Input):
    p256dh = Text(max_length=100, help_text="The browser's public key, in base64url.")
    auth = Text(max_length=30, help_text="Its authentication secret, in base64url.")

    def validate_p256dh(self, text: str) -> str:
        point = _decoded(text, length=65)
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise invalid("invalid_key", detail="Must be a point of the curve P-256.") from None
        return urlsafe_base64_encode(point)

    def validate_auth(self, text: str) -> str:
        return urlsafe_base64_encode(_decoded(text, length=16))


def _decoded(text: str, *, length: int) -> bytes:
    try:
        decoded = urlsafe_base64_decode(text)
    except ValueError:
        decoded = b""
    if len(decoded) != length:
        raise invalid("invalid_key", detail=f"Must be {length} bytes in base64url.")
    return decoded


class PushSubscriptionInput(Input):
    """What the browser's `PushSubscription.toJSON()` gives."""

    endpoint = TargetUrl()
    keys = PushKeysInput()

    def validate_endpoint(self, url: str) -> str:
        # The library that signs messages takes no such audience.
        if ":" in (parse_url(url).host or ""):
            raise invalid("refused_url", detail="Must name its host, not give an IPv6 address.")
        return url


class PushSubscriptionSerializer(Shape):
    id = serializers.CharField()
    endpoint = serializers.CharField()
    language = serializers.CharField(
        help_text="Of its messages, unless the account has chosen one."
    )
    current = serializers.SerializerMethodField(help_text="Whether this request's token made it.")
    created_at = Time()

    def get_current(self, subscription: PushSubscription) -> bool:
        return "caller" in self.context and subscription.token_id == self.context["caller"].token_id


class PushKeySerializer(Shape):
    public_key = serializers.CharField(help_text="In base64url: the `applicationServerKey`.")
