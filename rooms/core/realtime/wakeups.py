"""How a service tells listeners that a topic has moved on."""

import asyncio
import threading
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, partial
from typing import Any

from django.conf import settings
from django.db import transaction

from rooms.core.realtime.feeds import Frame, Topic
from rooms.core.realtime.hub import running_hub
from rooms.core.realtime.relay import Sender, Wakeup


def announce(topic: Topic, head: int = 1, events: Iterable[Mapping[str, Any]] = ()) -> None:
    """Once the transaction commits, wake the topic's listeners. Never waits and never fails."""
    wakeup = Wakeup(topic.group, head, [Frame.of(event) for event in events])
    transaction.on_commit(partial(_hand_over, wakeup))


def _hand_over(wakeup: Wakeup) -> None:
    if hub := running_hub():
        with suppress(RuntimeError):  # The loop has just closed.
            hub.loop.call_soon_threadsafe(hub.publish, wakeup)
    elif settings.REDIS_URL:
        loop, sender = _sender_of_a_worker()
        loop.call_soon_threadsafe(sender.send, wakeup)


@cache
def _sender_of_a_worker() -> tuple[asyncio.AbstractEventLoop, Sender]:
    """One lasting loop: `async_to_sync` would open a loop and a connection for every wakeup."""
    loop, sender = asyncio.new_event_loop(), Sender()
    threading.Thread(
        target=loop.run_until_complete, args=[sender.run()], name="wakeups", daemon=True
    ).start()
    return loop, sender
