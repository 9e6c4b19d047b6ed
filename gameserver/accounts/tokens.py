"""Tokens are stored as hashes. They are random, so a fast hash is enough."""

import hashlib
import secrets
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from gameserver.accounts import budgets
from gameserver.accounts.models import PageLogIn, Token, User
from gameserver.accounts.problems import AccountSuspended, InvalidCredentials
from rooms.core.callers import ALL_SCOPES, Caller, Scope, granted, lock_users
from rooms.core.problems import InvalidRequest, InvalidToken
from rooms.core.realtime.feeds import lapsing
from rooms.core.realtime.hub import running_hub
from rooms.core.realtime.wakeups import announce
from rooms.core.sql.lookups import Lookup
from rooms.core.threads import executors

_TOKEN = Lookup(Token, "digest", related=["user"])
_PREFIX = "bb_"
# Coarse, so that hardly any request has to write it.
_LAST_USE_PRECISION = timedelta(hours=1)


class Issued(NamedTuple):
    token: Token
    secret: str


def issue_token(
    user: User,
    now: datetime,
    *,
    name: str = "",
    device: str = "",
    scopes: Collection[Scope] = ALL_SCOPES,
    expires_at: datetime | None = None,
) -> Issued:
    secret = _PREFIX + secrets.token_urlsafe(32)
    token = Token.objects.create(
        user=user,
        digest=digest(secret),
        name=name,
        device=device,
        scope=" ".join(sorted(granted(scopes))),
        created_at=now,
        last_used_at=now,
        expires_at=expires_at,
    )
    return Issued(token, secret)


@transaction.atomic
def log_in(user: User, now: datetime, *, device: str) -> Issued:
    lock_checked_user(user)
    return issue_token(user, now, device=device)


def lock_checked_user(user: User) -> None:
    """For a user whose password was just checked. It may have been replaced meanwhile."""
    current = lock_user(user.pk)
    if current is None or current.password != user.password:
        raise InvalidCredentials
    if not current.is_active:
        raise AccountSuspended.of(current)


@transaction.atomic
def issue_personal_token(
    *,
    maker: Caller,
    name: str,
    scopes: Collection[Scope],
    expires_in_seconds: int | None,
    now: datetime,
) -> Issued:
    """It can do no more, and lasts no longer, than the token that makes it."""
    maker.require_owner()
    for scope in scopes:
        maker.require(scope)
    expires_at = now + timedelta(seconds=expires_in_seconds) if expires_in_seconds else None
    if maker.expires_at is not None and (expires_at is None or expires_at > maker.expires_at):
        raise InvalidRequest.on(
            "expires_in_seconds",
            "outlasts_token",
            detail="A token can't outlast the token that makes it.",
        )
    lock_user(maker.user.pk)
    mine = valid_tokens(now).filter(user=maker.user)
    if not mine.filter(pk=maker.token_id).exists():
        raise InvalidToken
    budgets.PERSONAL_TOKENS.admit(mine.exclude(name="").count())
    return issue_token(maker.user, now, name=name, scopes=scopes, expires_at=expires_at)


def lock_user(user_id: str) -> User | None:
    """Whoever issues tokens or ends them all takes this lock, so no token slips between."""
    return lock_users(user_id).get(user_id)


def check_token(secret: str) -> Caller | None:
    now = timezone.now()
    token = _TOKEN.find(digest(secret))
    if token is None or not token.user.is_active or (token.expires_at and token.expires_at <= now):
        return None
    if now - token.last_used_at > _LAST_USE_PRECISION:
        if running_hub():  # A server has threads to spare, so no move waits for this write.
            executors.GENERAL.submit(_note_use, token.pk, now)
        else:
            _note_use(token.pk, now)
    return Caller(
        user=token.user,
        token_id=token.pk,
        scopes=granted(token.scope.split()),
        revocation=TOKEN_ENDED.topic(token.pk),
        log_out=lambda: revoke(Token.objects.filter(pk=token.pk)),
        expires_at=token.expires_at,
    )


@transaction.atomic
def revoke(tokens: QuerySet[Token]) -> int:
    """Delete them, close their sockets, and log their users out of the OAuth pages."""
    PageLogIn.objects.filter(user__in=tokens.values("user")).delete()
    token_ids = list(tokens.values_list("pk", flat=True))
    tokens.delete()
    for token_id in token_ids:
        announce(TOKEN_ENDED.topic(token_id))
    return len(token_ids)


def valid_tokens(now: datetime) -> QuerySet[Token]:
    return Token.objects.filter(Q(expires_at=None) | Q(expires_at__gt=now), user__is_active=True)


def forget_expired_tokens_and_sessions(now: datetime) -> None:
    Token.objects.filter(expires_at__lte=now).delete()
    PageLogIn.objects.filter(expires_at__lte=now).delete()
    Session.objects.filter(expire_date__lte=now).delete()


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def _note_use(token_id: str, now: datetime) -> None:
    Token.objects.filter(pk=token_id).update(last_used_at=now)


TOKEN_ENDED = lapsing("token", valid_tokens)
