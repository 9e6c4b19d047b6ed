"""Refusals. A service raises one, and HTTP and sockets each write it in their own form."""

from typing import Any, ClassVar


class Problem(Exception):
    """A subclass's docstring is its default `detail`, and describes it in the schema."""

    status: ClassVar[int]
    code: ClassVar[str]

    def __init__(self, detail: str | None = None, **extra: Any) -> None:
        self.detail = detail or self.summary()
        self.extra = extra
        super().__init__(self.detail)

    @classmethod
    def summary(cls) -> str:
        return " ".join((cls.__doc__ or cls.code).split())


class InvalidRequest(Problem):
    """A field is missing or wrong. `errors` says which, and why."""

    status, code = 400, "invalid_request"

    @classmethod
    def of(cls, errors: dict[str, list[str]]) -> "InvalidRequest":
        detail = " ".join(f"{field}: {' '.join(reasons)}" for field, reasons in errors.items())
        return cls(detail, errors=errors)


class MalformedJson(Problem):
    """Send one JSON object, in UTF-8."""

    status, code = 400, "malformed_json"


class TokenRequired(Problem):
    """Send `Authorization: Bearer <token>`. POST /api/v1/guests gives you a token at once."""

    status, code = 401, "token_required"


class InvalidToken(Problem):
    """This token is unknown, revoked or expired. Log in again, or POST /api/v1/guests."""

    status, code = 401, "invalid_token"


class InsufficientScope(Problem):
    """This token's scopes don't allow that. Use a token that has the scope."""

    status, code = 403, "insufficient_scope"


class Forbidden(Problem):
    """You may not do that."""

    status, code = 403, "forbidden"


class AccountRequired(Problem):
    """Guests can't do that. Register with POST /api/v1/users, and keep your games."""

    status, code = 403, "account_required"


class NotFound(Problem):
    """There is nothing here that you can see. Check the address and the id."""

    status, code = 404, "not_found"


class MethodNotAllowed(Problem):
    """This route doesn't take that method. The Allow header lists those that it takes."""

    status, code = 405, "method_not_allowed"


class TooLarge(Problem):
    """The body is too large. GET /api/v1/limits gives the sizes."""

    status, code = 413, "too_large"


class RateLimited(Problem):
    """You have reached a limit. Wait for `retry_after_seconds`; GET /api/v1/limits lists them."""

    status, code = 429, "rate_limited"


class ServerError(Problem):
    """The server failed, and has logged why. Try again later."""

    status, code = 500, "server_error"


class Unavailable(Problem):
    """The server can't do that just now. Try again after `retry_after_seconds`."""

    status, code = 503, "unavailable"


class NotNotation(Problem):
    """The text is not a move. Write c3 to place, a1-b2 to slide or a1xc3 to kill."""

    status, code = 400, "invalid_move"


class BreaksRule(Problem):
    """The move breaks a rule, which `detail` names. Choose one of `legal_moves`."""

    status, code = 422, "illegal_move"


class PositionUnreadable(Problem):
    """The text is not a position of this ruleset. Write it like `T3T/5/5/5/T3T g 20 0`."""

    status, code = 400, "invalid_position"


class PositionImpossible(Problem):
    """No game can be played from this position. `detail` says why."""

    status, code = 422, "impossible_position"


POSITION_REFUSALS = (PositionUnreadable, PositionImpossible)
