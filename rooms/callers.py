"""Who is asking. `rooms` knows accounts only through the settings."""

from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, Literal, get_args

from django.conf import settings
from django.contrib.auth import get_user_model
from django.utils.module_loading import import_string

from rooms.live.feeds import Topic
from rooms.problems import InsufficientScope, InvalidToken, NotFound

if TYPE_CHECKING:
    from gameserver.accounts.models import User as User
else:
    User = Any

Scope = Literal["read", "play", "account"]
ALL_SCOPES: frozenset[Scope] = frozenset(get_args(Scope))


@dataclass(frozen=True)
class Caller:
    """A user, and the token that they came with."""

    user: User
    token_id: str
    scopes: frozenset[Scope]
    # Its head rises above 0 when the token stops being valid, which closes the token's sockets.
    revocation: Topic

    def require(self, scope: Scope) -> None:
        if scope not in self.scopes:
            raise InsufficientScope(f"That needs a token with the scope '{scope}'.")


@cache
def _token_checker() -> Any:
    return import_string(settings.TOKEN_CHECKER)


def caller_with_token(token: str) -> Caller:
    caller: Caller | None = _token_checker()(token)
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
