"""One timer for all sockets' heartbeats.

A timer for each would make thousands of new objects every few seconds, and the garbage collector
stops the whole process while it walks them.
"""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable

from django.conf import settings

Beat = Callable[[], None]

_TICK_SECONDS = 0.05


class Heartbeats:
    def __init__(self) -> None:
        # In order of time, since all have the same period.
        self._due_at: OrderedDict[Beat, float] = OrderedDict()

    def add(self, beat: Beat) -> None:
        self._due_at[beat] = time.monotonic() + settings.HEARTBEAT_SECONDS
        self._due_at.move_to_end(beat)

    def discard(self, beat: Beat) -> None:
        self._due_at.pop(beat, None)

    async def run(self) -> None:
        while True:
            wait: float = settings.HEARTBEAT_SECONDS
            while self._due_at:
                beat, due_at = next(iter(self._due_at.items()))
                if (wait := due_at - time.monotonic()) > 0:
                    break
                self.add(beat)
                beat()
            await asyncio.sleep(max(wait, _TICK_SECONDS))
