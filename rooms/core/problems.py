"""Refusals. A service raises one, and HTTP and sockets each write it in their own form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from engine.sentences import Sentence
from rooms.core.words import Words, words

# All that a player needs to hear of a mistake that only a program can make.
UNEXPECTED = words("Something went wrong. Reload the page, and try again.")


class Problem(Exception):
    """`detail` is for a programmer, and `message` for a player. Words as the detail are both.

    A subclass's docstring is its default `detail`, and describes it in the schema. It is the
    default `message` as well, unless the subclass has a `plainly`.
    """

    status: ClassVar[int]
    code: ClassVar[str]
    plainly: ClassVar[Words]

    def __init__(
        self, detail: str | Words | None = None, *, message: Words | None = None, **extra: Any
    ) -> None:
        if isinstance(detail, Words):
            message = message or detail
        self.detail = str(detail or self.summary())
        self.message = message or self.default_message()
        # Whether the message says enough to stand in for the detail in another language.
        self.is_translatable = (bool(message) or not detail) and self.message != UNEXPECTED
        self.extra = extra
        super().__init__(self.detail)

    @classmethod
    def summary(cls) -> str:
        return " ".join((cls.__doc__ or cls.code).split())

    @classmethod
    def default_message(cls) -> Words:
        return vars(cls).get("plainly") or Words(Sentence(cls.summary().replace("%", "%%")), {})


@dataclass(frozen=True)
class FieldError:
    """Why a field is refused. Clients know the code and the message's parameters.

    It needs a `detail` where that is not the message, and no message if no player can meet it.
    """

    code: str
    message: Words | None = None
    detail: str = ""

    def __str__(self) -> str:
        return self.detail or str(self.message)


class InvalidRequest(Problem):
    """A field is missing or wrong. `errors` says which, and why."""

    status, code = 400, "invalid_request"
    plainly = UNEXPECTED

    @classmethod
    def of(cls, errors: Mapping[str, Sequence[FieldError | str]]) -> "InvalidRequest":
        """A bare string is a detail with the code `invalid`."""
        detail = " ".join(f"{field}: {' '.join(map(str, why))}" for field, why in errors.items())
        return cls(detail, errors=errors)

    @classmethod
    def on(
        cls, field: str, code: str, message: Words | None = None, *, detail: str = ""
    ) -> "InvalidRequest":
        return cls.of({field: [FieldError(code, message, detail)]})


class MalformedJson(Problem):
    """Send one JSON object, in UTF-8."""

    status, code = 400, "malformed_json"
    plainly = UNEXPECTED


class TokenRequired(Problem):
    """Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once."""

    status, code = 401, "token_required"
    plainly = words("Log in, or play as a guest, to do that.")


class InvalidToken(Problem):
    """This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests."""

    status, code = 401, "invalid_token"
    plainly = words("You have been logged out. Log in again.")


class InsufficientScope(Problem):
    """This token's scopes don't allow that. Use a token that has the scope."""

    status, code = 403, "insufficient_scope"
    plainly = words("This app is not allowed to do that for you.")


class Forbidden(Problem):
    """You may not do that."""

    status, code = 403, "forbidden"


class AccountRequired(Problem):
    """Guests can't do that. Register with POST /api/v1/users, and keep your games."""

    status, code = 403, "account_required"
    plainly = words("Guests can't do that. Create an account, and keep your games.")


class NotFound(Problem):
    """There is nothing here that you can see. Check the address and the id."""

    status, code = 404, "not_found"
    plainly = words("There is nothing here. It may have been deleted, or the link may be wrong.")


class MethodNotAllowed(Problem):
    """This route doesn't take that method. The Allow header lists those that it takes."""

    status, code = 405, "method_not_allowed"
    plainly = UNEXPECTED


class TooLarge(Problem):
    """The body is too large. GET /api/v1/limits gives the sizes."""

    status, code = 413, "too_large"
    plainly = words("That is too large to send.")


class RateLimited(Problem):
    """You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them."""

    status, code = 429, "rate_limited"
    plainly = words("That was too many tries. Wait a little, and try again.")


class ServerError(Problem):
    """The server failed, and has logged why. Try again later."""

    status, code = 500, "server_error"
    plainly = words("The server failed. Try again later.")


class Unavailable(Problem):
    """The server can't do that just now. Try again after `retry_after_seconds`."""

    status, code = 503, "unavailable"
    plainly = words("The server can't do that just now. Try again in a moment.")


class NotNotation(Problem):
    """The text is not a move. Write c3 to place, a1-b2 to slide or a1xc3 to kill."""

    status, code = 400, "invalid_move"
    plainly = words(
        "That is not a move on this board. Write c3 to place, a1-b2 to slide or a1xc3 to kill."
    )


class BreaksRule(Problem):
    """The move breaks a rule, which `detail` names. Choose one of `legal_moves`."""

    status, code = 422, "illegal_move"
    plainly = words("That move breaks a rule.")


class PositionUnreadable(Problem):
    """The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`."""

    status, code = 400, "invalid_position"
    plainly = words("That is not a position on this board.")


class PositionImpossible(Problem):
    """No game can be played from this position. `detail` says why."""

    status, code = 422, "impossible_position"
    plainly = words("No game can be played from this position.")


POSITION_REFUSALS = (PositionUnreadable, PositionImpossible)
