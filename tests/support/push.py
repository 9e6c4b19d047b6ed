"""A push service on loopback, and the browsers behind it. It shares no code with the sender.

A real server sends to it only if it was started with `SENDING` in its environment.
"""

import json
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from jwcrypto.jwk import JWK
from jwcrypto.jwt import JWT

from tests.support.receiver import Receiver, status

# Never for a server that a fuzzer talks to.
SENDING = {"BAGHBAKRI_WEBHOOK_DELIVERY": "on", "BAGHBAKRI_WEBHOOK_ALLOWED_NETWORKS": "127.0.0.1"}


class PushService(Receiver):
    def __init__(self):
        super().__init__(status(201))
        self.origin = f"http://127.0.0.1:{self.port}"

    def device(self, server_key):
        """What a browser's `pushManager.subscribe` makes."""
        return Device(self, server_key)

    def subscribe(self, player, **options):
        device = self.device(player.get("/push-key")["public_key"])
        device.id = player.ok("POST", "/me/push-subscriptions", device.subscription, **options)[
            "id"
        ]
        return device


class Device:
    def __init__(self, service, server_key):
        self._service, self._server_key = service, server_key
        self._path = f"/push/{secrets.token_hex(8)}"
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.subscription = {
            "endpoint": service.origin + self._path,
            "expirationTime": None,
            "keys": {"p256dh": _text(self._point), "auth": _text(self._auth)},
        }

    @property
    def requests(self):
        return [request for request in self._service.messages if request.path == self._path]

    @property
    def messages(self):
        """What the service worker would get, from requests that must all be in order."""
        for request in self.requests:
            assert int(request.headers["TTL"]) >= 0
            assert request.headers["Content-Encoding"] == "aes128gcm"
            assert self.claims(request)["aud"] == self._service.origin
        return [json.loads(self._decrypt(request.body)) for request in self.requests]

    def claims(self, request):
        """RFC 8292: signed with the key that the browser subscribed with."""
        scheme, _, fields = request.headers["Authorization"].partition(" ")
        sent = dict(field.strip().split("=", 1) for field in fields.split(","))
        assert (scheme, sent["k"]) == ("vapid", self._server_key)
        key = JWK.from_pyca(_public_key(urlsafe_b64decode(sent["k"] + "==")))
        return json.loads(JWT(jwt=sent["t"], key=key, algs=["ES256"], check_claims=False).claims)

    def _decrypt(self, body):
        """RFC 8291, section 3.4."""
        assert len(body) <= 4096
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _public_key(sender))
        info = b"WebPush: info\0" + self._point + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _text(data):
    return urlsafe_b64encode(data).rstrip(b"=").decode()
