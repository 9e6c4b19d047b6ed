"""Keeps one token from filling the threads by spending its budget all at once."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from http import HTTPStatus

from django.conf import settings

from rooms.core.threads import executors

# A browser has six requests open at most.
_CROWD = 6
_LONGEST_REST_SECONDS = 0.25
_REFUSAL_DELAY_SECONDS = 0.5


@dataclass
class _Queue:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0
    rest_seconds: float = 0


class TokenQueues:
    """A token's requests run one at a time.

    While more than `_CROWD` of them wait, each rests first, so that together they get only `share`
    of a thread's time.
    """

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
_QUEUES = {executors.GENERAL: TokenQueues(share=0.1), executors.MOVES: TokenQueues()}


def queued_on(executor: executors.Executor, token: str | None) -> AbstractAsyncContextManager[None]:
    if token and executor in _QUEUES and settings.RATE_LIMITS:
        return _QUEUES[executor].of(token)
    return nullcontext()


async def delay_refusal(status: int) -> None:
    """Refusing costs time too. Answered at once, a flood would ask again at once."""
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        await asyncio.sleep(_REFUSAL_DELAY_SECONDS)
