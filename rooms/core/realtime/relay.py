"""Carries the channel layer's messages between processes, as Redis publications.

They go in batches, a process skips its own unread, and any of them may get lost.
"""

import asyncio
import atexit
import logging
import secrets
import threading
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Any, TypeVar

import orjson
from redis.asyncio import ConnectionPool

logger = logging.getLogger(__name__)

Item = TypeVar("Item")
Message = dict[str, Any]

WAKEUP = "wakeup"
PATIENCE_SECONDS = 2.0

_PREFIX = "baghbakri.hints."
_RETRY_SECONDS = 1
_BACKLOG = 10_000
_AT_ONCE = 200


class Relay:
    """Keeps this process subscribed, once each, to the names in `wanted`.

    It runs on the loop that calls `start`, or else on a thread of its own: the loops that
    `async_to_sync` makes don't last. Any thread may call `publish` and `reconsider`.
    """

    def __init__(
        self, url: str, wanted: Collection[str], on_message: Callable[[str, Message], object]
    ) -> None:
        self.on_subscribed: Callable[[str], None] = lambda name: None
        self._url, self._wanted, self._on_message = url, wanted, on_message
        self._signature = secrets.token_bytes(8)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._starting = threading.Lock()
        self._changed: _Batches[str] | None = None
        self._heard = False

    @property
    def is_listening(self) -> bool:
        return self._changed is not None

    def start(self, loop: asyncio.AbstractEventLoop) -> asyncio.Task[None]:
        self._outgoing: _Batches[tuple[str, bytes]] = _Batches()
        # A connection that died while idle is noticed only by the next batch, which goes again.
        self._unconfirmed: list[tuple[str, bytes]] = []
        self._needed = asyncio.Event()
        self._loop = loop
        return loop.create_task(self._run())

    def publish(self, name: str, message: Message) -> None:
        self._on_own_loop(self._enqueue, _PREFIX + name, self._signature + _packed(message))

    def reconsider(self, name: str) -> None:
        self._on_own_loop(self._note_change, name)

    def _on_own_loop(self, act: Callable[..., None], *arguments: Any) -> None:
        with self._starting:
            if (loop := self._loop) is None:
                loop = asyncio.new_event_loop()
                run = loop.run_until_complete
                threading.Thread(
                    target=run, args=[self.start(loop)], name="relay", daemon=True
                ).start()
                atexit.register(self._finish_sending, loop)
        if loop is asyncio.get_running_loop():
            act(*arguments)
        else:
            loop.call_soon_threadsafe(act, *arguments)

    def _finish_sending(self, loop: asyncio.AbstractEventLoop) -> None:
        """A script may end right after its `group_send`."""
        with suppress(TimeoutError):
            asyncio.run_coroutine_threadsafe(self._outgoing.join(), loop).result(PATIENCE_SECONDS)

    def _enqueue(self, channel: str, payload: bytes) -> None:
        if self._outgoing.qsize() < _BACKLOG:
            self._outgoing.put_nowait((channel, payload))

    def _note_change(self, name: str) -> None:
        self._needed.set()
        if self._changed is not None:
            self._changed.put_nowait(name)

    async def _run(self) -> None:
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._keep_connected(self._send, "takes"))
                await self._needed.wait()
                await self._keep_connected(self._listen, "brings")
        finally:
            self._loop = None

    async def _keep_connected(self, use: Callable[[Any], Awaitable[None]], verb: str) -> None:
        # Without a time limit on reads, which would end a subscription that is merely quiet.
        pool = ConnectionPool.from_url(self._url, protocol=2, socket_timeout=None)
        while True:
            next_try_at = time.monotonic() + _RETRY_SECONDS
            redis = pool.make_connection()  # type: ignore[no-untyped-call]
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await redis.connect()
                await use(redis)
            except Exception as error:
                logger.warning("Redis %s no wakeups, so listeners use the log: %r", verb, error)
            finally:
                await redis.disconnect(nowait=True)
            await asyncio.sleep(next_try_at - time.monotonic())

    async def _send(self, redis: Any) -> None:
        while True:
            batch = self._unconfirmed = self._unconfirmed or await self._outgoing.next_batch()
            async with asyncio.timeout(PATIENCE_SECONDS):
                commands = [("PUBLISH", *publication) for publication in batch]
                await redis.send_packed_command(redis.pack_commands(commands))
                for _ in batch:
                    await redis.read_response()
            self._unconfirmed = []
            for _ in batch:
                self._outgoing.task_done()

    async def _listen(self, redis: Any) -> None:
        self._changed = _Batches()
        for name in list(self._wanted):
            self._changed.put_nowait(name)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._receive(redis))
                tasks.create_task(self._subscribe(redis, self._changed))
                tasks.create_task(self._notice_silence(redis))
        finally:
            self._changed = None

    async def _receive(self, redis: Any) -> None:
        signed = len(self._signature)
        while True:
            response = await redis.read_response()
            self._heard = True
            match response:
                case [b"message", channel, payload] if not payload.startswith(self._signature):
                    name = channel[len(_PREFIX) :].decode()
                    self._on_message(name, _unpacked(name, payload[signed:]))
                case [b"subscribe", channel, _]:
                    self.on_subscribed(channel[len(_PREFIX) :].decode())

    async def _subscribe(self, redis: Any, changed: "_Batches[str]") -> None:
        while True:
            commands = [
                ("SUBSCRIBE" if name in self._wanted else "UNSUBSCRIBE", _PREFIX + name)
                for name in dict.fromkeys(await changed.next_batch())
            ]
            await redis.send_packed_command(redis.pack_commands(commands))

    async def _notice_silence(self, redis: Any) -> None:
        """A firewall that forgets a connection, or a Redis that hangs, closes nothing."""
        while True:
            self._heard = False
            async with asyncio.timeout(PATIENCE_SECONDS):
                await redis.send_command("PING")
            await asyncio.sleep(PATIENCE_SECONDS)
            if not self._heard:
                raise TimeoutError("The connection has gone silent.")


def _packed(message: Message) -> bytes:
    """A wakeup goes in the short form that every release reads, since upgrades overlap."""
    is_wakeup = message.get("type") == WAKEUP
    return orjson.dumps([message["head"], message["frames"]] if is_wakeup else message)


def _unpacked(name: str, payload: bytes) -> Message:
    if isinstance(content := orjson.loads(payload), dict):
        return content
    head, frames = content
    return {"type": WAKEUP, "group": name, "head": head, "frames": frames}


class _Batches(asyncio.Queue[Item]):
    async def next_batch(self) -> list[Item]:
        batch = [await self.get()]
        while len(batch) < _AT_ONCE and not self.empty():
            batch.append(self.get_nowait())
        return batch
