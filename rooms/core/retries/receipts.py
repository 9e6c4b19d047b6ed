"""Keeps each answer under its key, sealed, and gives it again to a retry."""

import re
from base64 import urlsafe_b64encode
from collections.abc import Callable
from contextlib import nullcontext
from datetime import datetime, timedelta
from typing import Any

import orjson
from cryptography.fernet import Fernet
from django.db import IntegrityError, transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import get_language
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.core.languages import ENGLISH
from rooms.core.problems import UNEXPECTED, InvalidRequest, Problem
from rooms.core.realtime.long_polls import RESUMED
from rooms.core.retries.models import Receipt
from rooms.core.retries.sealing import seal, unseal
from rooms.core.words import words


class KeyReused(Problem):
    """This Idempotency-Key came with another request before. Use a new key for each request."""

    status, code = 422, "idempotency_key_reused"
    plainly = UNEXPECTED


class StillRunning(Problem):
    """The first request with this Idempotency-Key is still running. Try again in a moment."""

    status, code = 409, "request_in_progress"
    plainly = words("The server is still working on that. Try again in a moment.")


HEADER = "Idempotency-Key"
KEPT_FOR = timedelta(hours=24)
# After this, a request that never answered is taken to have died with its process.
_RUNNING_AT_MOST = timedelta(minutes=2)
# Strangers share an address, and a key that two of them chose would give one the other's token.
_SHORTEST_ANONYMOUS_KEY = 16
# Short, since every move may have a receipt. Without the secret key, nobody can aim at a collision.
_ID_DIGITS, _DIGEST_DIGITS = 23, 16


class Key:
    """A client's key. `owner` is a user's id, or an address for a caller without a token."""

    def __init__(self, text: str, *, owner: str, anonymous: bool) -> None:
        shortest = _SHORTEST_ANONYMOUS_KEY if anonymous else 1
        if not re.fullmatch(rf"[ -~]{{{shortest},255}}", text):
            reason = f"Use {shortest} to 255 ASCII characters. A random UUID is best."
            raise InvalidRequest.of({HEADER: [reason]})
        self._secret = f"{owner} {text}".encode()
        self.receipt_id = self._derive("id").hex()[:_ID_DIGITS]
        self.seal = self._derive("seal")

    def digest_of(self, request: Request) -> str:
        # An upload's boundary is chosen anew for each try.
        boundary = (request.content_params or {}).get("boundary", "").encode()
        body = request.body.replace(boundary, b"")
        pairs = request.META.get("QUERY_STRING", "").split("&")
        # A retry may have less time left to wait.
        query = "&".join(sorted(pair for pair in pairs if not pair.startswith("wait_seconds=")))
        address = f"{request.path_info}?{query}" if query else request.path_info
        return self._derive("request", address.encode() + b"\n" + body).hex()[:_DIGEST_DIGITS]

    def _derive(self, purpose: str, more: bytes = b"") -> bytes:
        return salted_hmac(f"retries.{purpose}", self._secret + more, algorithm="sha256").digest()


def answer_once(
    key: Key, request: Request, act: Callable[[], Any], *, quick: bool, now: datetime
) -> Any:
    """Act and keep the answer, or give the kept answer. A refusal is not kept.

    A `quick` act commits together with its receipt. A slow one, such as hashing a password, would
    hold SQLite's only write lock for too long, so its receipt is written before and after it.
    """
    digest = key.digest_of(request)
    with transaction.atomic() if quick else nullcontext():
        # A long poll's second run is the request that holds the key, with its final answer.
        if RESUMED not in request.META and (kept := _claim(key, digest, now)) is not None:
            return _replay(key, kept, digest)
        receipt = Receipt.objects.filter(pk=key.receipt_id)
        try:
            answer = act()
        except Exception:
            if not quick:
                receipt.delete()
            raise
        content = orjson.dumps(answer.data)
        if (language := get_language()) != ENGLISH:
            content += f"\n{language}".encode()
        sealed = seal(content, key.seal)
        receipt.update(status=answer.status_code, answer=sealed, expires_at=now + KEPT_FOR)
        return answer


def _claim(key: Key, digest: str, now: datetime) -> Receipt | None:
    """None if the key is now ours, and otherwise the receipt of the request that holds it."""
    try:
        with transaction.atomic():
            Receipt.objects.filter(pk=key.receipt_id, expires_at__lte=now).delete()
            Receipt.objects.create(
                id=key.receipt_id, request_digest=digest, expires_at=now + _RUNNING_AT_MOST
            )
    except IntegrityError:
        return Receipt.objects.filter(pk=key.receipt_id).first() or Receipt(request_digest=digest)
    return None


def _replay(key: Key, kept: Receipt, digest: str) -> Response:
    if kept.request_digest != digest:
        raise KeyReused
    if kept.status is None:
        raise StillRunning(retry_after_seconds=1)
    if kept.answer is None:
        unsealed = Fernet(urlsafe_b64encode(key.seal)).decrypt(kept.sealed_answer)
    else:
        unsealed = unseal(bytes(kept.answer), key.seal)
    content, _, language = unsealed.partition(b"\n")
    headers = {
        "Idempotent-Replayed": "true",
        "Cache-Control": "no-store",
        "Content-Language": language.decode() or ENGLISH,
    }
    return Response(orjson.loads(content), kept.status, headers=headers)


def forget_old_receipts(now: datetime) -> None:
    Receipt.objects.filter(expires_at__lte=now).delete()
