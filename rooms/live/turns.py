"""Keeps one token from filling the threads by spending its budget all at once."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

# A browser has six requests open at most.
_CROWD = 6
_REST_FOR_EACH_SECOND = 9
_LONGEST_REST_SECONDS = 0.25


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0
    rest_seconds: float = 0


class Turns:
    """A token's requests run one at a time. A crowd of them gets a tenth of a thread's time."""

    def __init__(self) -> None:
        self._queues: dict[str, _Queue] = {}

    @asynccontextmanager
    async def of(self, token: str) -> AsyncIterator[None]:
        queue = self._queues.setdefault(token, _Queue())
        queue.length += 1
        try:
            async with queue.lock:
                if queue.length > _CROWD:
                    await asyncio.sleep(queue.rest_seconds)
                started = time.monotonic()
                yield
                rest = (time.monotonic() - started) * _REST_FOR_EACH_SECOND
                queue.rest_seconds = min(rest, _LONGEST_REST_SECONDS)
        finally:
            queue.length -= 1
            if not queue.length:
                del self._queues[token]
