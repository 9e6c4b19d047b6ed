"""How a service tells listeners that a topic has moved on."""

import asyncio
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.conf import settings
from django.db import transaction

from rooms.core.realtime.feeds import Frame, Topic
from rooms.core.realtime.hub import running_hub
from rooms.core.realtime.relay import WAKEUP, Message


def announce(topic: Topic, head: int = 1, events: Iterable[Mapping[str, Any]] = ()) -> None:
    """Once the transaction commits, wake the topic's listeners. Never waits and never fails."""
    frames = [tuple(Frame.of(event)) for event in events]
    wakeup = {"type": WAKEUP, "group": topic.group, "head": head, "frames": frames}
    transaction.on_commit(partial(_send, wakeup))


def _send(wakeup: Message) -> None:
    with suppress(RuntimeError):  # The process is ending.
        if hub := running_hub():
            sending = hub.layer.group_send(wakeup["group"], wakeup)
            asyncio.run_coroutine_threadsafe(sending, hub.loop)
        elif settings.REDIS_URL:
            async_to_sync(get_channel_layer().group_send)(wakeup["group"], wakeup)
