"""The blocking form. It runs the asyncio form on a thread, where live objects stay current."""

import asyncio
import os
import threading
from collections.abc import AsyncIterable, Awaitable, Callable, Iterator
from datetime import datetime
from functools import cache
from typing import Any, Generic, Self, TypeVar

from baghbakri_client.async_client import AsyncClient
from baghbakri_client.calls import Call
from baghbakri_client.connection import Token
from baghbakri_client.generated import models
from baghbakri_client.generated.routes import Routes
from baghbakri_client.live.game import AsyncLiveGame, Command
from baghbakri_client.live.lobby import LobbyEvent
from baghbakri_client.live.view import AsyncLive, Event, State
from baghbakri_client.oauth import App, Grant, Login
from baghbakri_client.patience import Patience

T = TypeVar("T")

_starting = threading.Lock()


@cache
def _loop(process_id: int) -> asyncio.AbstractEventLoop:
    """One for each process, since a fork leaves the thread behind."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="baghbakri-client", daemon=True).start()
    return loop


def _wait(job: Awaitable[T], seconds: float | None = None) -> T:
    with _starting:
        loop = _loop(os.getpid())
    future = asyncio.run_coroutine_threadsafe(asyncio.wait_for(job, seconds), loop)
    try:
        return future.result()
    finally:
        future.cancel()  # After Ctrl-C, the job must not go on unseen.


def _each(items: AsyncIterable[T]) -> Iterator[T]:
    iterator = aiter(items)
    while True:
        try:
            yield _wait(anext(iterator))
        except StopAsyncIteration:
            return


class Live(Generic[State, Event]):
    """Current until it is closed. Iterating gives each event since it opened, once and in order."""

    def __init__(self, live: AsyncLive[State, Event]) -> None:
        self._live = _wait(live.open())

    @property
    def state(self) -> State:
        return self._live.state

    @property
    def is_connected(self) -> bool:
        return self._live.is_connected

    def until(self, condition: Callable[[State], object], timeout: float | None = None) -> State:
        """The state, as soon as it meets the condition. The condition must not call the client."""
        return _wait(self._live.until(condition), timeout)

    def __iter__(self) -> Iterator[Event]:
        return _each(self._live)

    def close(self) -> None:
        _wait(self._live.close())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class LiveGame(Live[models.Game, models.GameEvent]):
    """See `AsyncLiveGame`."""

    _live: AsyncLiveGame

    @property
    def my_side(self) -> models.Side | None:
        return self._live.my_side

    @property
    def my_turn(self) -> bool:
        return self._live.my_turn

    def remaining_ms(self, side: models.Side) -> int | None:
        return self._live.remaining_ms(side)

    def turns(self) -> Iterator[models.Game]:
        return _each(self._live.turns())

    def move(self, move: str, revision: int | None = None) -> None:
        _wait(self._live.move(move, revision))

    def command(self, command: Command, action: models.OfferAction | None = None) -> None:
        _wait(self._live.command(command, action))


class Client(Routes):
    """`AsyncClient`, without `await`. Threads may share one."""

    def __init__(
        self,
        url: str,
        token: Token = None,
        *,
        language: str | None = None,
        patience: Patience | None = None,
        on_refresh: Callable[[Grant], object] | None = None,
    ) -> None:
        self._client = AsyncClient(
            url, token, language=language, patience=patience, on_refresh=on_refresh
        )

    @property
    def token(self) -> Token:
        return self._client.token

    @token.setter
    def token(self, token: Token) -> None:
        self._client.token = token

    def server_time(self) -> datetime:
        return self._client.server_time()

    def follow_game(self, game_id: str) -> LiveGame:
        return LiveGame(self._client.follow_game(game_id))

    def follow_inbox(
        self, *, after: int | None = None, presence: bool = True
    ) -> Live[int, models.MyEvent]:
        return Live(self._client.follow_inbox(after=after, presence=presence))

    def follow_lobby(self) -> Live[list[models.Room], LobbyEvent]:
        return Live(self._client.follow_lobby())

    def follow_tournament(
        self, tournament_id: str
    ) -> Live[models.Tournament, models.TournamentEvent]:
        return Live(self._client.follow_tournament(tournament_id))

    def begin_login(self, app: App, scope: str = "play") -> Login:
        return self._client.begin_login(app, scope)

    def finish_login(self, login: Login, callback_url: str) -> Grant:
        return _wait(self._client.finish_login(login, callback_url))

    def close(self) -> None:
        _wait(self._client.close())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _answer(self, call: Call) -> Any:
        return _wait(self._client._answer(call))

    def _results(self, call: Call) -> Iterator[Any]:
        return _each(self._client._results(call))
