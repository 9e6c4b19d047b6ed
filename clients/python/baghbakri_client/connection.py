"""Requests to one server, tried until they are answered, and carried out once."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any
from uuid import uuid4

import httpx

from baghbakri_client import oauth
from baghbakri_client.errors import ClientError, Problem, Unreachable
from baghbakri_client.generated.problems import InvalidToken, RequestInProgress
from baghbakri_client.oauth import Grant
from baghbakri_client.patience import Patience, Tries
from baghbakri_client.server_clock import ServerClock

Token = str | Grant | None

_OUTAGES = (502, 503, 504)


class Connection:
    def __init__(
        self,
        url: str,
        token: Token,
        patience: Patience,
        language: str | None,
        on_refresh: Callable[[Grant], object] | None,
    ) -> None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"A server's address starts with http:// or https://, unlike {url!r}.")
        self.url = url.rstrip("/").removesuffix("/api/v1")
        self.token, self.patience = token, patience
        self.clock = ServerClock()
        self.http = httpx.AsyncClient(base_url=self.url)
        self._language, self._on_refresh = language, on_refresh
        self._refreshing = asyncio.Lock()

    @property
    def bearer(self) -> str | None:
        return self.token.access_token if isinstance(self.token, Grant) else self.token

    def headers(self) -> dict[str, str]:
        headers = {"Accept-Language": self._language} if self._language else {}
        return headers | ({"Authorization": f"Bearer {self.bearer.strip()}"} if self.bearer else {})

    async def request(self, method: str, path: str, query: Mapping[str, Any], body: Any) -> Any:
        key = {"Idempotency-Key": str(uuid4())} if method == "POST" else {}
        tries, may_renew = Tries(self.patience), True
        while True:
            bearer = self.bearer
            try:
                response = await self.http.request(
                    method,
                    path,
                    params=query,
                    json=body,
                    headers=self.headers() | key,
                    timeout=tries.answer_seconds + float(query.get("wait_seconds", 0)),
                )
            except httpx.LocalProtocolError:
                raise ValueError("The token or the language can't be sent as a header.") from None
            except httpx.RequestError as error:
                await tries.pause_after(self.unreachable(error))
                continue
            if server_time := response.headers.get("Server-Time"):
                self.clock.hear(server_time)
            if response.is_success and server_time:
                return _content(response)

            refusal, wait = self._refusal(response), response.headers.get("Retry-After", "")
            if isinstance(refusal, InvalidToken) and may_renew and await self.renew(bearer):
                may_renew = False
            elif isinstance(refusal, self.patience.never_retry):
                raise refusal
            elif wait.isdecimal():
                await tries.pause_after(refusal, at_least=int(wait))
            elif response.status_code in _OUTAGES or isinstance(refusal, RequestInProgress):
                await tries.pause_after(refusal)
            else:
                raise refusal

    async def renew(self, refused: str | None) -> bool:
        """Whether there is now a newer token than the one that was refused."""
        # A refresh token works once, so its answer must be kept even if the caller is cancelled.
        return await asyncio.shield(self._renew(refused))

    async def _renew(self, refused: str | None) -> bool:
        async with self._refreshing:
            grant = self.token
            if self.bearer == refused and isinstance(grant, Grant) and grant.refresh_token:
                self.token = replace(grant, refresh_token=None)
                self.token = await oauth.refresh(self.http, grant.app, grant.refresh_token)
                if self._on_refresh:
                    self._on_refresh(self.token)
            return self.bearer != refused

    def unreachable(self, why: object) -> Unreachable:
        return Unreachable(f"No answer from a game server at {self.url}: {str(why) or 'too slow'}")

    def _refusal(self, response: httpx.Response) -> ClientError:
        if response.headers.get("Content-Type") == "application/problem+json":
            return Problem.of(response.json())
        return self.unreachable(f"something else answered {response.status_code}")


def _content(response: httpx.Response) -> Any:
    media_type = response.headers.get("Content-Type", "")
    if response.status_code in (202, 204) and not response.content:
        return None
    if media_type.startswith("application/json"):
        return response.json()
    return response.content if media_type.startswith("image/") else response.text
