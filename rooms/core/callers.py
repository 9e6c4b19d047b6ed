"""Users, and who is asking. `rooms` knows accounts only through the settings."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import TYPE_CHECKING, Any, Literal, get_args

from django.conf import settings
from django.contrib.auth import get_user_model
from django.utils import timezone

from rooms.core.languages import offered
from rooms.core.problems import Forbidden, InsufficientScope, InvalidToken, NotFound
from rooms.core.realtime.feeds import Topic
from rooms.core.steps import named
from rooms.core.words import words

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

    @property
    def language(self) -> str | None:
        """The account's choice, which comes before what a browser asks for."""
        return offered(self.user.language)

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


def caller_with_token(token: str) -> Caller:
    """The prefix says where to look, so this takes one SQL statement for any kind of token."""
    check = settings.TOKEN_CHECKERS.get(token.partition("_")[0])
    caller: Caller | None = named(check)(token) if check else None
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
        raise NotFound(words("There is no user of that name."))
    return user


def lock_users(*user_ids: str) -> dict[str, User]:
    """The users as they are now, by id. One who has been deleted is missing.

    Seeks, challenges and blocks change only under their users' locks, and every online game starts
    under them. Take all that you need in one call: after a room or a game, before any rating.
    """
    users = get_user_model().objects.filter(pk__in=user_ids).order_by("pk")
    return {user.pk: user for user in users.select_for_update(no_key=True)}
