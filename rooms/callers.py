"""Who is asking. `rooms` knows accounts only through the settings."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, get_args

from django.conf import settings
from django.contrib.auth import get_user_model
from django.utils import timezone
from django.utils.module_loading import import_string

from rooms.live.feeds import Topic
from rooms.problems import Forbidden, InsufficientScope, InvalidToken, NotFound

if TYPE_CHECKING:
    from gameserver.accounts.models import User as User
else:
    User = Any

Scope = Literal["read", "play", "account"]
ALL_SCOPES: frozenset[Scope] = frozenset(get_args(Scope))


def granted(scopes: Iterable[str]) -> frozenset[Scope]:
    """What a token with these scopes may do. Every token can read."""
    return ALL_SCOPES.intersection(["read", *scopes])


@dataclass(frozen=True)
class Caller:
    """A user, and the token that they came with."""

    user: User
    token_id: str
    scopes: frozenset[Scope]
    # Its head rises above 0 when the token stops being valid, which closes the token's sockets.
    revocation: Topic
    log_out: Callable[[], object]
    expires_at: datetime | None = None
    # The app that the token belongs to, if it is not the user's own.
    app_id: str = ""

    def require(self, scope: Scope) -> None:
        # A socket keeps its caller, and learns of the expiry only at the hub's next check.
        if self.expires_at is not None and self.expires_at <= timezone.now():
            raise InvalidToken
        if scope not in self.scopes:
            raise InsufficientScope(f"That needs a token with the scope '{scope}'.")

    def require_owner(self) -> None:
        """For what would outlast the withdrawal of an app's access."""
        if self.app_id:
            raise Forbidden("No other app may do that. The user must log in and do it.")


@cache
def _token_checkers() -> dict[str, Callable[[str], Caller | None]]:
    return {prefix: import_string(name) for prefix, name in settings.TOKEN_CHECKERS.items()}


def caller_with_token(token: str) -> Caller:
    """The prefix says where to look, so this takes one SQL statement for any kind of token."""
    check = _token_checkers().get(token.partition("_")[0])
    caller = check(token) if check else None
    if caller is None:
        raise InvalidToken
    return caller


def caller_with_header(authorization: str) -> Caller:
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer":
        raise InvalidToken("Write the header as `Authorization: Bearer <token>`.")
    return caller_with_token(token.strip())


def find_user(username: str) -> User:
    """By name, whatever its case."""
    user = get_user_model().objects.named(username).first()
    if user is None:
        raise NotFound("There is no user of that name.")
    return user
