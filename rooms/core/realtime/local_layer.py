"""The channel layer of the embedded server.

Channels' in-memory layer walks all groups for each message, forgets a member after a day, and
doesn't wake the event loop when another thread sends. Here any thread may send, and a channel
stays in its groups until its `receive` is cancelled, as on Redis.
"""

import asyncio
import logging
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from channels.layers import BaseChannelLayer

logger = logging.getLogger(__name__)

Message = dict[str, Any]


@dataclass
class _Channel:
    loop: asyncio.AbstractEventLoop
    messages: asyncio.Queue[Message]
    groups: set[str] = field(default_factory=set)

    def put(self, message: Message) -> None:
        try:
            self.messages.put_nowait(message)
        except asyncio.QueueFull:
            logger.warning("A channel is full, and loses a message of type %s", message.get("type"))


class LocalLayer(BaseChannelLayer):  # type: ignore[misc]
    extensions = ["groups", "flush"]

    def __init__(self, capacity: int = 10_000) -> None:
        super().__init__(capacity=capacity)
        self._channels: dict[str, _Channel] = {}
        self._members: dict[str, set[str]] = {}

    async def new_channel(self, prefix: str = "specific") -> str:
        name = f"{prefix}.local!{secrets.token_hex(12)}"
        self._channel(name)
        return name

    async def receive(self, channel: str) -> Message:
        listener = self._channel(channel)
        try:
            return await listener.messages.get()
        except asyncio.CancelledError:
            for group in list(listener.groups):
                await self.group_discard(group, channel)
            self._channels.pop(channel, None)
            raise

    async def send(self, channel: str, message: Message) -> None:
        if (listener := self._channels.get(channel)) is None:
            return
        if listener.loop is asyncio.get_running_loop():
            listener.put(dict(message))
        else:
            with suppress(RuntimeError):  # That loop has closed.
                listener.loop.call_soon_threadsafe(listener.put, dict(message))

    async def group_send(self, group: str, message: Message) -> None:
        for channel in tuple(self._members.get(group, ())):
            await self.send(channel, message)

    async def group_add(self, group: str, channel: str) -> None:
        self._channel(channel).groups.add(group)
        self._members.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        if channel in self._members.get(group, ()):
            self._channels[channel].groups.remove(group)
            self._members[group].remove(channel)
            if not self._members[group]:
                del self._members[group]

    async def flush(self) -> None:
        self._channels.clear()
        self._members.clear()

    def _channel(self, name: str) -> _Channel:
        if name not in self._channels:
            messages: asyncio.Queue[Message] = asyncio.Queue(self.capacity)
            self._channels[name] = _Channel(asyncio.get_running_loop(), messages)
        return self._channels[name]
