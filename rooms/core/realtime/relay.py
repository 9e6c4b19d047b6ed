"""Carries wakeups between processes, as Redis publications. Any of them may get lost.

Channels' own Redis layer makes a round trip for each message and each subscription, and hands a
process its own messages back in full. That cost as much as storing the move.
"""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Collection, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

import orjson
from django.conf import settings
from redis.asyncio import ConnectionPool

from rooms.core.realtime.feeds import Frame

logger = logging.getLogger(__name__)

Item = TypeVar("Item")

_PREFIX = "baghbakri.hints."
_PATIENCE_SECONDS = 1
_BACKLOG = 10_000
_AT_ONCE = 200


class Wakeup(NamedTuple):
    group: str
    head: int
    frames: Sequence[Frame]


class Sender:
    def __init__(self) -> None:
        self.signature = secrets.token_bytes(8)
        self._outgoing: _Batches[Wakeup] = _Batches()
        # A connection that died while idle is noticed only by the next wakeups, so they go again.
        self._unconfirmed: list[Wakeup] = []

    def send(self, wakeup: Wakeup) -> None:
        if self._outgoing.qsize() < _BACKLOG:
            self._outgoing.put_nowait(wakeup)

    async def run(self) -> None:
        await _keep_connected(self._publish, "Redis takes no wakeups, so listeners use the log: %r")

    async def _publish(self, redis: Any) -> None:
        while True:
            wakeups = self._unconfirmed = self._unconfirmed or await self._outgoing.next_batch()
            commands = [
                ("PUBLISH", _PREFIX + wakeup.group, self._message(wakeup)) for wakeup in wakeups
            ]
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await redis.send_packed_command(redis.pack_commands(commands))
                for _ in commands:
                    await redis.read_response()
            self._unconfirmed = []

    def _message(self, wakeup: Wakeup) -> bytes:
        return self.signature + orjson.dumps(
            [wakeup.head, [tuple(frame) for frame in wakeup.frames]]
        )


class Receiver:
    """Keeps this process subscribed, once each, to the groups that it has listeners for."""

    def __init__(
        self,
        wanted: Collection[str],
        *,
        on_wakeup: Callable[[Wakeup], None],
        on_subscribed: Callable[[Iterable[str]], None],
        ignoring: Sender,
    ) -> None:
        self._wanted = wanted
        self._on_wakeup = on_wakeup
        self._on_subscribed = on_subscribed
        self._own_signature = ignoring.signature
        self._changed: _Batches[str] | None = None

    @property
    def is_connected(self) -> bool:
        return self._changed is not None

    def reconsider(self, group: str) -> None:
        if self._changed is not None:
            self._changed.put_nowait(group)

    async def run(self) -> None:
        await _keep_connected(self._listen, "Redis brings no wakeups, so listeners use the log: %r")

    async def _listen(self, redis: Any) -> None:
        self._changed = _Batches()
        for group in self._wanted:
            self.reconsider(group)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._receive(redis))
                tasks.create_task(self._subscribe(redis, self._changed))
        finally:
            self._changed = None

    async def _receive(self, redis: Any) -> None:
        signed = len(self._own_signature)
        while True:
            kind, channel, message = await redis.read_response()
            group = channel[len(_PREFIX) :].decode()
            if kind == b"subscribe":
                self._on_subscribed([group])
            elif kind == b"message" and message[:signed] != self._own_signature:
                head, frames = orjson.loads(message[signed:])
                self._on_wakeup(Wakeup(group, head, [Frame(*frame) for frame in frames]))

    async def _subscribe(self, redis: Any, changed: "_Batches[str]") -> None:
        while True:
            commands = [
                ("SUBSCRIBE" if group in self._wanted else "UNSUBSCRIBE", _PREFIX + group)
                for group in set(await changed.next_batch())
            ]
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await redis.send_packed_command(redis.pack_commands(commands))


class _Batches(asyncio.Queue[Item]):
    async def next_batch(self) -> list[Item]:
        batch = [await self.get()]
        while len(batch) < _AT_ONCE and not self.empty():
            batch.append(self.get_nowait())
        return batch


async def _keep_connected(use: Callable[[Any], Awaitable[None]], complaint: str) -> None:
    # Without a time limit on reads, which would end a subscription that is merely quiet.
    pool = ConnectionPool.from_url(
        settings.REDIS_URL, protocol=2, socket_timeout=None, socket_keepalive=True
    )
    while True:
        next_try_at = time.monotonic() + _PATIENCE_SECONDS
        redis = pool.make_connection()  # type: ignore[no-untyped-call]
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await redis.connect()
            await use(redis)
        except Exception as error:
            logger.warning(complaint, error)
        finally:
            await redis.disconnect(nowait=True)
        await asyncio.sleep(next_try_at - time.monotonic())
