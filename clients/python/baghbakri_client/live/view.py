"""What all live objects share: a state, and the events that changed it."""

import asyncio
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import AsyncIterator, Callable
from typing import Any, Generic, Self, TypeVar, cast

from baghbakri_client.connection import Connection
from baghbakri_client.errors import Closed
from baghbakri_client.live.socket import Frame, Socket

State = TypeVar("State")
Event = TypeVar("Event")

_KEPT_FOR_NO_READER = 10_000


class AsyncLive(ABC, Generic[State, Event]):
    """Current while it is open. Iterating gives each event since then, once and in order."""

    def __init__(self, connection: Connection, path: str) -> None:
        self._connection = connection
        self._socket = Socket(connection, path, self._query, self._take)
        self._state: Any = None
        self._unread: deque[Frame] = deque(maxlen=_KEPT_FOR_NO_READER)

    @property
    def state(self) -> State:
        """Replaced by each event and never changed, so it is safe to keep."""
        if self._state is None:
            raise Closed
        return cast(State, self._state)

    @property
    def is_connected(self) -> bool:
        return self._socket.is_connected

    async def open(self) -> Self:
        self._socket.open()
        try:
            await self._patiently_until(lambda: self._state is not None and self.is_connected)
        except BaseException:
            await self.close()
            raise
        return self

    async def close(self) -> None:
        await self._socket.close()

    async def __aenter__(self) -> Self:
        return await self.open()

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def until(self, condition: Callable[[State], object]) -> State:
        """The state, as soon as it meets the condition."""
        await self._socket.until(lambda: condition(self.state))
        return self.state

    async def __aiter__(self) -> AsyncIterator[Event]:
        self._unread = deque(self._unread)
        while True:
            try:
                await self._socket.until(lambda: self._unread)
            except Closed:
                if self._state is None:
                    raise
                return
            yield cast(Event, self._unread.popleft())

    @abstractmethod
    async def _take(self, frame: Frame) -> None: ...

    def _query(self) -> dict[str, Any]:
        return {}

    async def _patiently_until(self, condition: Callable[[], object]) -> None:
        try:
            async with asyncio.timeout(self._connection.patience.give_up_seconds):
                await self._socket.until(condition)
        except TimeoutError:
            raise self._socket.last_failure from None
