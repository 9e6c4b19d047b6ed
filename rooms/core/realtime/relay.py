"""Carries wakeups over the channel layer. Any of them may get lost, and Redis may come and go."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from channels.layers import DEFAULT_CHANNEL_LAYER, channel_layers, get_channel_layer
from django.conf import settings

from rooms.core.realtime.feeds import Frame

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 2.0
_RETRY_SECONDS = 1
_BACKLOG = 10_000
# Every hub sends its probes here, so each learns whether there is another.
_HUBS = "hubs"
# Well beyond the time that it takes to notice a silent subscription.
ALONE_AFTER_SECONDS = 10.0


class Wakeup(NamedTuple):
    group: str
    head: int
    frames: Sequence[Frame]


class Sender:
    """Sends from a queue, so that no move waits for Redis."""

    def __init__(self) -> None:
        self._outgoing: asyncio.Queue[Wakeup] = asyncio.Queue(_BACKLOG)

    def send(self, wakeup: Wakeup) -> None:
        with suppress(asyncio.QueueFull):
            self._outgoing.put_nowait(wakeup)

    async def run(self) -> None:
        layer = get_channel_layer()
        while True:
            group, head, frames = await self._outgoing.get()
            message = {"type": "wakeup", "group": group, "head": head, "frames": frames}
            # A connection that died while idle is noticed only by the next wakeup. It goes again.
            if await _failure_to_send(layer, message) and (
                error := await _failure_to_send(layer, message)
            ):
                logger.warning("Redis takes no wakeups, so listeners use the log: %s", _told(error))
                await asyncio.sleep(_RETRY_SECONDS)


def _told(error: Exception) -> str:
    """redis-py leaves the cause out of an error's `repr`, and a timeout has no `str`."""
    return str(error) or type(error).__name__


async def _failure_to_send(layer: Any, message: dict[str, Any]) -> Exception | None:
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            await layer.group_send(message["group"], message)
    except Exception as error:
        return error
    return None


class Receiver:
    """Keeps one channel in each of the groups that this process has listeners for."""

    def __init__(
        self,
        wanted: Collection[str],
        *,
        on_wakeup: Callable[[Wakeup], None],
        on_joined: Callable[[str], None],
    ) -> None:
        self.is_deaf = False
        self._wanted, self._on_wakeup, self._on_joined = wanted, on_wakeup, on_joined
        self._changed: asyncio.Queue[str] | None = None
        self._heard = False
        self._probed_at = self._company_at = 0.0

    @property
    def is_alone(self) -> bool:
        """Whether this hub's own probes, and no others, have been arriving for a while."""
        return not self.is_deaf and self._probed_at - self._company_at > ALONE_AFTER_SECONDS

    def reconsider(self, group: str) -> None:
        if self._changed is not None:
            self._changed.put_nowait(group)

    async def run(self) -> None:
        if not settings.REDIS_URL:
            return await self._listen(get_channel_layer())
        # An instance of its own, since starting afresh must not end other consumers' channels.
        layer = channel_layers.make_backend(DEFAULT_CHANNEL_LAYER)
        while True:
            try:
                await self._listen(layer)
            except* Exception as errors:
                self.is_deaf, error = True, errors.exceptions[0]
                logger.warning(
                    "Redis brings no wakeups, so listeners use the log: %s", _told(error)
                )
            finally:
                with suppress(Exception):
                    await layer.flush()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _listen(self, layer: Any) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            channel = await layer.new_channel()
        self._changed, self._company_at = asyncio.Queue(), time.monotonic()
        for group in self._wanted:
            self.reconsider(group)
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._receive(layer, channel))
                tasks.create_task(self._join_and_leave(layer, channel, self._changed))
                if settings.REDIS_URL:
                    tasks.create_task(self._notice_silence(layer, channel))
        finally:
            self._changed = None

    async def _receive(self, layer: Any, channel: str) -> None:
        while True:
            message = await layer.receive(channel)
            self._heard, self.is_deaf = True, False
            if message.get("type") == "wakeup":
                frames = [Frame(*frame) for frame in message["frames"]]
                self._on_wakeup(Wakeup(message["group"], message["head"], frames))
            elif message.get("from") == channel:
                self._probed_at = time.monotonic()
            else:
                self._company_at = time.monotonic()

    async def _join_and_leave(self, layer: Any, channel: str, changed: asyncio.Queue[str]) -> None:
        while True:
            if (group := await changed.get()) in self._wanted:
                await layer.group_add(group, channel)
                self._on_joined(group)
            else:
                await layer.group_discard(group, channel)

    async def _notice_silence(self, layer: Any, channel: str) -> None:
        """A firewall that forgets a connection, or a Redis that hangs, closes nothing."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            await layer.group_add(_HUBS, channel)
        while True:
            self._heard = False
            for _ in range(2):  # One may overtake the subscription.
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await layer.group_send(_HUBS, {"type": "probe", "from": channel})
                await asyncio.sleep(PATIENCE_SECONDS / 2)
            if not self._heard:
                raise TimeoutError("The subscription has gone silent.")
