"""Carries hints between processes, over the channel layer. Any of them may get lost."""

import asyncio
import logging
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from typing import Any

from channels.layers import get_channel_layer

logger = logging.getLogger(__name__)

Hint = dict[str, Any]

_PATIENCE_SECONDS = 1
_BACKLOG = 10_000


class Sender:
    def __init__(self) -> None:
        self._outgoing: asyncio.Queue[Hint] = asyncio.Queue(_BACKLOG)

    def send(self, hint: Hint) -> None:
        with suppress(asyncio.QueueFull):
            self._outgoing.put_nowait(hint)

    async def run(self) -> None:
        layer = get_channel_layer()
        while True:
            hint = await self._outgoing.get()
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    await layer.group_send(hint["group"], hint)
            except Exception as error:
                logger.warning("Redis took no hint, so listeners will use the log: %r", error)
                await asyncio.sleep(_PATIENCE_SECONDS)
                self._outgoing = asyncio.Queue(_BACKLOG)


class Receiver:
    """Keeps this process subscribed, once each, to the groups that it has listeners for."""

    def __init__(
        self,
        wanted: Collection[str],
        on_hint: Callable[[Hint], None],
        on_subscribed: Callable[[Iterable[str]], None],
    ) -> None:
        self._wanted = wanted
        self._on_hint = on_hint
        self._on_subscribed = on_subscribed
        self._changed: asyncio.Queue[str] = asyncio.Queue()

    def reconsider(self, group: str) -> None:
        self._changed.put_nowait(group)

    async def run(self) -> None:
        layer = get_channel_layer()
        while True:
            try:
                async with asyncio.timeout(_PATIENCE_SECONDS):
                    channel = await layer.new_channel()
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._receive(layer, channel))
                    tasks.create_task(self._subscribe(layer, channel))
            except Exception as error:
                logger.warning("Redis brings no hints, so listeners use the log: %r", error)
            with suppress(Exception):
                await layer.flush()
            await asyncio.sleep(_PATIENCE_SECONDS)
            self._changed = asyncio.Queue()
            for group in self._wanted:
                self.reconsider(group)

    async def _receive(self, layer: Any, channel: str) -> None:
        while True:
            self._on_hint(await layer.receive(channel))

    async def _subscribe(self, layer: Any, channel: str) -> None:
        while True:
            group = await self._changed.get()
            async with asyncio.timeout(_PATIENCE_SECONDS):
                if group in self._wanted:
                    await layer.group_add(group, channel)
                    self._on_subscribed([group])
                else:
                    await layer.group_discard(group, channel)
