import asyncio
from collections.abc import AsyncIterator, Callable
from datetime import datetime
from typing import Any, Self, TypeVar
from urllib.parse import parse_qsl, urlsplit
from weakref import WeakSet

from baghbakri_client import oauth
from baghbakri_client.calls import Call
from baghbakri_client.connection import Connection, Token
from baghbakri_client.generated.routes import AsyncRoutes
from baghbakri_client.live.game import AsyncLiveGame
from baghbakri_client.live.inbox import AsyncLiveInbox
from baghbakri_client.live.lobby import AsyncLiveLobby
from baghbakri_client.live.tournament import AsyncLiveTournament
from baghbakri_client.live.view import AsyncLive
from baghbakri_client.oauth import App, Grant, Login
from baghbakri_client.patience import Patience

View = TypeVar("View", bound=AsyncLive[Any, Any])


class AsyncClient(AsyncRoutes):
    """A method for each route, named after its operation id, and the live objects."""

    def __init__(
        self,
        url: str,
        token: Token = None,
        *,
        language: str | None = None,
        patience: Patience | None = None,
        on_refresh: Callable[[Grant], object] | None = None,
    ) -> None:
        self._connection = Connection(url, token, patience or Patience(), language, on_refresh)
        self._views: WeakSet[AsyncLive[Any, Any]] = WeakSet()

    @property
    def token(self) -> Token:
        return self._connection.token

    @token.setter
    def token(self, token: Token) -> None:
        self._connection.token = token

    def server_time(self) -> datetime:
        return self._connection.clock.now()

    def follow_game(self, game_id: str) -> AsyncLiveGame:
        return self._kept(AsyncLiveGame(self._connection, game_id, self.get_me))

    def follow_inbox(self, *, after: int | None = None, presence: bool = True) -> AsyncLiveInbox:
        return self._kept(AsyncLiveInbox(self._connection, after, presence))

    def follow_lobby(self) -> AsyncLiveLobby:
        return self._kept(AsyncLiveLobby(self._connection))

    def follow_tournament(self, tournament_id: str) -> AsyncLiveTournament:
        return self._kept(AsyncLiveTournament(self._connection, tournament_id))

    def begin_login(self, app: App, scope: str = "play") -> Login:
        return oauth.begin_login(self._connection.url, app, scope)

    async def finish_login(self, login: Login, callback_url: str) -> Grant:
        """Takes the address at which the user came back. The client then acts for that user."""
        self.token = grant = await oauth.finish_login(self._connection.http, login, callback_url)
        return grant

    async def close(self) -> None:
        await asyncio.gather(*(view.close() for view in self._views))
        await self._connection.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def _kept(self, view: View) -> View:
        self._views.add(view)
        return view

    async def _answer(self, call: Call) -> Any:
        return await self._connection.request(call.method, call.path, call.query, call.body)

    async def _results(self, call: Call) -> AsyncIterator[Any]:
        query = call.query
        while True:
            page = await self._connection.request("GET", call.path, query, None)
            for result in page["results"]:
                yield result
            if not page["next"]:
                return
            # Only its query, since behind a proxy the server may know itself by another name.
            query = dict(parse_qsl(urlsplit(page["next"]).query))
