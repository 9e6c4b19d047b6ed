"""Keeps one token from filling the threads by spending its budget all at once."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from http import HTTPStatus

from django.conf import settings

from rooms.live import lanes

# A browser has six requests open at most.
_CROWD = 6
_LONGEST_REST_SECONDS = 0.25
_REFUSAL_DELAY_SECONDS = 0.5


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0
    rest_seconds: float = 0


class Turns:
    """A token's requests run one at a time. A crowd of them gets `share` of a thread's time."""

    def __init__(self, share: float = 1) -> None:
        self._rest_for_each_second = 1 / share - 1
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
                rest = (time.monotonic() - started) * self._rest_for_each_second
                queue.rest_seconds = min(rest, _LONGEST_REST_SECONDS)
        finally:
            queue.length -= 1
            if not queue.length:
                del self._queues[token]


# Commands never rest: a bot may have many clocks running.
_TURNS = {lanes.GENERAL: Turns(share=0.1), lanes.MOVES: Turns()}


def turn_on(lane: lanes.Lane, token: str | None) -> AbstractAsyncContextManager[None]:
    if token and lane in _TURNS and settings.RATE_LIMITS:
        return _TURNS[lane].of(token)
    return nullcontext()


async def delay_refusal(status: int) -> None:
    """Refusing costs time too. Answered at once, a flood would ask again at once."""
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        await asyncio.sleep(_REFUSAL_DELAY_SECONDS)
