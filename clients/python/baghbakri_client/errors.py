from collections.abc import Mapping
from typing import Any, ClassVar, cast

from baghbakri_client.generated import models


class ClientError(Exception):
    """All that this library raises about a server."""


class Unreachable(ClientError):
    """No answer came from a game server in time. A request may still have been carried out."""


class Closed(ClientError):
    def __str__(self) -> str:
        return "This live object is not open. Use it inside a `with` block."


class LoginFailed(ClientError):
    """An OAuth error. `code` is OAuth's, such as `access_denied`."""

    def __init__(self, code: str, description: str = "") -> None:
        super().__init__(code, description)
        self.code, self.description = code, description

    def __str__(self) -> str:
        return f"{self.code}: {self.description}".removesuffix(": ")


class Problem(ClientError):
    """A refusal. Each known code has a subclass in `problems`, and a newer code comes as this."""

    _by_code: ClassVar[dict[str, type["Problem"]]] = {}

    def __init_subclass__(cls, code: str | None = None) -> None:
        if code:
            cls._by_code[code] = cls

    def __init__(self, body: Mapping[str, Any]) -> None:
        super().__init__(body)
        self.body = cast(models.Problem, body)
        self.code: str = body["code"]
        self.detail: str = body["detail"]
        self.message: str = body.get("message", self.detail)

    @classmethod
    def of(cls, body: Mapping[str, Any]) -> "Problem":
        return cls._by_code.get(body["code"], Problem)(body)

    def __str__(self) -> str:
        return self.detail
