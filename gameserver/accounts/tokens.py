"""Tokens are stored as hashes. They are random, so a fast hash is enough."""

import hashlib
import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from gameserver.accounts.models import Token, User
from rooms.callers import ALL_SCOPES, Caller
from rooms.live.feeds import Feed
from rooms.live.hints import announce

_PREFIX = "bb_"
# Coarse, so that hardly any request has to write it.
_LAST_USE_PRECISION = timedelta(hours=1)


def issue_token(user: User, now: datetime) -> str:
    secret = _PREFIX + secrets.token_urlsafe(32)
    Token.objects.create(user=user, digest=_digest(secret), created_at=now, last_used_at=now)
    return secret


def check_token(secret: str) -> Caller | None:
    try:
        token = _valid().select_related("user").get(digest=_digest(secret))
    except Token.DoesNotExist:
        return None
    now = timezone.now()
    if now - token.last_used_at > _LAST_USE_PRECISION:
        Token.objects.filter(pk=token.pk).update(last_used_at=now)
    return Caller(token.user, token.pk, ALL_SCOPES, TOKEN_REVOKED.topic(token.pk))


@transaction.atomic
def revoke(tokens: QuerySet[Token]) -> int:
    """Delete them, and close their sockets."""
    token_ids = list(tokens.values_list("pk", flat=True))
    Token.objects.filter(pk__in=token_ids).delete()
    for token_id in token_ids:
        announce(TOKEN_REVOKED.topic(token_id))
    return len(token_ids)


def _valid() -> QuerySet[Token]:
    return Token.objects.filter(user__is_active=True)


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _revoked(token_ids: Sequence[str]) -> dict[str, int]:
    still_valid = _valid().filter(pk__in=token_ids).values_list("pk", flat=True)
    return dict.fromkeys(set(token_ids) - set(still_valid), 1)


TOKEN_REVOKED = Feed("token", _revoked)
