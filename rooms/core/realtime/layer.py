"""The channel layer, embedded and on Redis. docs/performance.md says why it is our own.

A message is JSON, and reaches those who listen at that moment, at most once. Any thread may send.
Listeners in the sender's process hear it directly, so they never depend on Redis. A channel stays
in its groups until its `receive` is cancelled, as it is when a consumer ends in any way.
"""

import asyncio
import logging
import secrets
from contextlib import suppress
from dataclasses import dataclass, field

from channels.layers import BaseChannelLayer

from rooms.core.realtime.relay import Message, Relay

logger = logging.getLogger(__name__)


@dataclass(eq=False)
class _Channel:
    loop: asyncio.AbstractEventLoop
    messages: asyncio.Queue[Message]
    addresses: set[str] = field(default_factory=set)

    def put(self, message: Message) -> None:
        try:
            self.messages.put_nowait(dict(message))
        except asyncio.QueueFull:
            logger.warning("A channel is full, and loses a message of type %s", message.get("type"))


class RelayLayer(BaseChannelLayer):  # type: ignore[misc]
    extensions = ["groups", "flush"]

    def __init__(self, redis_url: str = "", capacity: int = 10_000) -> None:
        super().__init__(capacity=capacity)
        self._channels: dict[str, _Channel] = {}
        # By address: a group's name, or a channel's own after an "@", which no group's has.
        self._listeners: dict[str, set[_Channel]] = {}
        self.relay = Relay(redis_url, self._listeners, self._deliver) if redis_url else None

    async def new_channel(self, prefix: str = "specific") -> str:
        name = f"{prefix}.relay!{secrets.token_hex(12)}"
        self._channel(name)
        return name

    async def receive(self, channel: str) -> Message:
        try:
            return await self._channel(channel).messages.get()
        except asyncio.CancelledError:
            self._close(channel)
            raise

    async def send(self, channel: str, message: Message) -> None:
        self.require_valid_channel_name(channel)
        self._send(f"@{channel}", message)

    async def group_send(self, group: str, message: Message) -> None:
        self.require_valid_group_name(group)
        self._send(group, message)

    async def group_add(self, group: str, channel: str) -> None:
        """The channel must be one of this process."""
        self.require_valid_group_name(group)
        self._join(group, self._channel(channel))

    async def group_discard(self, group: str, channel: str) -> None:
        if (listener := self._channels.get(channel)) and group in listener.addresses:
            self._leave(group, listener)

    async def flush(self) -> None:
        for name in list(self._channels):
            self._close(name)

    def _channel(self, name: str) -> _Channel:
        if name not in self._channels:
            self.require_valid_channel_name(name)
            messages: asyncio.Queue[Message] = asyncio.Queue(self.capacity)
            self._channels[name] = _Channel(asyncio.get_running_loop(), messages)
            self._join(f"@{name}", self._channels[name])
        return self._channels[name]

    def _close(self, name: str) -> None:
        if listener := self._channels.pop(name, None):
            for address in list(listener.addresses):
                self._leave(address, listener)

    def _join(self, address: str, listener: _Channel) -> None:
        listener.addresses.add(address)
        self._listeners.setdefault(address, set()).add(listener)
        if self.relay:
            self.relay.reconsider(address)

    def _leave(self, address: str, listener: _Channel) -> None:
        listener.addresses.remove(address)
        self._listeners[address].remove(listener)
        if not self._listeners[address]:
            del self._listeners[address]
            if self.relay:
                self.relay.reconsider(address)

    def _send(self, address: str, message: Message) -> None:
        if self.relay:
            self.relay.publish(address, message)
        self._deliver(address, message)

    def _deliver(self, address: str, message: Message) -> None:
        for listener in tuple(self._listeners.get(address, ())):
            if listener.loop is asyncio.get_running_loop():
                listener.put(message)
            else:
                # A queue that is filled from another thread would not wake its loop.
                with suppress(RuntimeError):  # That loop has closed.
                    listener.loop.call_soon_threadsafe(listener.put, message)
