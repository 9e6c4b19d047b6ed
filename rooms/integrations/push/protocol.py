"""A push request (RFC 8030), encrypted for the browser (RFC 8291) and signed by us (RFC 8292)."""

import hashlib
from datetime import datetime, timedelta
from email.utils import parseaddr

import http_ece
import orjson
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from py_vapid import Vapid
from urllib3.util import parse_url

from rooms.integrations.outbound.posting import Attempt, post
from rooms.integrations.push.messages import Message
from rooms.integrations.push.models import PushSubscription, VapidKey

_LONGEST_TTL = timedelta(days=28)
_SIGNATURE_LIFE = timedelta(hours=12)


def server_key() -> Vapid:
    """Made at its first use."""
    stored, _ = VapidKey.objects.get_or_create(pk=1, defaults={"private_pem": _new_pem})
    # The library's strict form of `sub` allows no port.
    return Vapid(Vapid.from_pem(stored.private_pem.encode()).private_key, {"no-strict": True})


def _new_pem() -> str:
    return str(Vapid(ec.generate_private_key(ec.SECP256R1())).private_pem().decode())


def public_key() -> str:
    point = server_key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_base64_encode(point)


def push(message: Message, subscription: PushSubscription, key: Vapid, now: datetime) -> Attempt:
    shown = {"title": message.title, "body": message.body, "url": message.url, "tag": message.tag}
    body = http_ece.encrypt(
        orjson.dumps(shown),
        private_key=ec.generate_private_key(ec.SECP256R1()),
        dh=urlsafe_base64_decode(subscription.p256dh),
        auth_secret=urlsafe_base64_decode(subscription.auth),
        version="aes128gcm",
    )
    claims = {
        "aud": _origin(subscription.endpoint),
        "sub": _contact(),
        "exp": int((now + _SIGNATURE_LIFE).timestamp()),
    }
    headers = {
        "Content-Type": "application/octet-stream",
        "Content-Encoding": "aes128gcm",
        "User-Agent": "Bagh-Bakri-Push/1",
        "TTL": str(max(0, int(min(message.useful_until - now, _LONGEST_TTL).total_seconds()))),
        "Urgency": "high" if message.urgent else "normal",
        # A waiting message is replaced by a later one. The service can't tell which game it is.
        "Topic": hashlib.sha256(f"{subscription.auth} {message.tag}".encode()).hexdigest()[:32],
        **key.sign(claims),
    }
    return post(subscription.endpoint, headers, body, now)


def _origin(endpoint: str) -> str:
    url = parse_url(endpoint)
    is_usual_port = url.port == (443 if url.scheme == "https" else 80)
    return f"{url.scheme}://{url.host if is_usual_port else url.netloc}"


def _contact() -> str:
    """Where a push service can reach the operator. It must be `https:` or `mailto:`."""
    if settings.PUBLIC_URL.startswith("https://"):
        return str(settings.PUBLIC_URL)
    return f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"
