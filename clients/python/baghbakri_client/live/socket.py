"""A socket that stays open, by opening again."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from typing import Any
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from baghbakri_client.connection import Connection
from baghbakri_client.errors import ClientError, Closed, Problem, Unreachable
from baghbakri_client.generated.problems import InvalidToken, RateLimited, ServerError, Unavailable
from baghbakri_client.patience import Tries

Frame = dict[str, Any]

# A heartbeat is promised every 20 seconds.
_SILENCE_SECONDS = 25
_TOO_MANY = 4429


class Socket:
    def __init__(
        self,
        connection: Connection,
        path: str,
        query: Callable[[], Mapping[str, Any]],
        take: Callable[[Frame], Awaitable[None]],
    ) -> None:
        self._connection, self._path, self._query, self._take = connection, path, query, take
        self._for_ever = replace(connection.patience, give_up_seconds=None)
        self._tries = Tries(self._for_ever)
        self._line: ClientConnection | None = None
        self._task: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()
        self._request_ids = count(1)
        self._answers: dict[int, Frame | None] = {}
        self.last_failure: ClientError = connection.unreachable("")

    @property
    def is_connected(self) -> bool:
        return self._line is not None

    def open(self) -> None:
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._stay_open())
            self._task.add_done_callback(lambda _: self._tell())

    async def close(self) -> None:
        if self._task is not None:
            self._task.cancel()
            await asyncio.gather(self._task, return_exceptions=True)

    async def until(self, condition: Callable[[], object]) -> None:
        """Raises whatever has ended the socket for good."""
        while not condition():
            if self._task is None or self._task.cancelled():
                raise Closed
            if self._task.done():
                self._task.result()
            await self._changed.wait()

    async def command(self, frame: Frame) -> Frame:
        """The acknowledgement. The frame must be safe to send twice."""
        tries = Tries(self._connection.patience)
        while True:
            answer = await self._try(frame, tries.answer_seconds)
            if answer is None:
                await tries.pause_after(self._connection.unreachable("no acknowledgement"))
            elif answer["type"] == "ack":
                return answer
            elif "retry_after_seconds" in answer:
                await tries.pause_after(Problem.of(answer), answer["retry_after_seconds"])
            else:
                raise Problem.of(answer)

    async def _try(self, frame: Frame, seconds: float) -> Frame | None:
        request_id, line = next(self._request_ids), None
        self._answers[request_id] = None
        try:
            async with asyncio.timeout(seconds):
                await self.until(lambda: self._line)
                line = self._line
                assert line is not None
                with suppress(ConnectionClosed):
                    await line.send(json.dumps({**frame, "request_id": request_id}))
                await self.until(lambda: self._answers[request_id] or self._line is not line)
        except TimeoutError:
            if line is not None:
                line.transport.abort()  # It may be dead, and a polite close would wait for it.
        finally:
            answer = self._answers.pop(request_id)
        return answer

    async def _stay_open(self) -> None:
        while True:
            bearer, at_least = self._connection.bearer, 0.0
            try:
                await self._listen()
            except ConnectionClosed as closed:
                self.last_failure = self._connection.unreachable(closed)
                if closed.rcvd and closed.rcvd.code >= 4000:
                    code, _, detail = closed.rcvd.reason.partition(": ")
                    self.last_failure = problem = Problem.of({"code": code, "detail": detail})
                    if closed.rcvd.code == _TOO_MANY:
                        at_least = self._for_ever.longest_pause_seconds
                    elif not (
                        isinstance(problem, InvalidToken) and await self._connection.renew(bearer)
                    ):
                        raise problem from None
            except (OSError, EOFError, InvalidHandshake, Unreachable) as error:
                self.last_failure = self._connection.unreachable(error)
            except (RateLimited, ServerError, Unavailable) as passing:
                # From a request that an event called for. The next connection brings it again.
                self.last_failure = passing
                at_least = passing.body.get("retry_after_seconds", 0)
            await self._tries.pause_after(self.last_failure, at_least)

    async def _listen(self) -> None:
        query = urlencode({**self._query(), "server_time": "true"})
        line = await connect(
            f"ws{self._connection.url.removeprefix('http')}/ws/v1{self._path}?{query}",
            additional_headers=self._connection.headers(),
            open_timeout=self._tries.answer_seconds,
            close_timeout=1,
            ping_interval=None,
        )
        try:
            for heard in count():
                async with asyncio.timeout(_SILENCE_SECONDS):
                    frame = json.loads(await line.recv())
                self._line = line
                # The first heartbeat comes even if the socket is then refused.
                if heard == 1:
                    self._tries = Tries(self._for_ever)
                await self._hear(frame)
                self._tell()
        finally:
            self._line = None
            self._tell()
            await line.close()

    async def _hear(self, frame: Frame) -> None:
        if frame["type"] == "heartbeat":
            self._connection.clock.hear(frame["server_time"])
        elif frame["type"] not in ("ack", "error"):
            await self._take(frame)
        elif frame["request_id"] in self._answers:
            self._answers[frame["request_id"]] = frame

    def _tell(self) -> None:
        self._changed.set()
        self._changed.clear()
