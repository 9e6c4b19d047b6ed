"""Fixed sets of threads for blocking work. Each kind has its own, so none can hold up a move."""

import asyncio
import contextvars
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

from django.conf import settings
from django.db import close_old_connections

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

_GIVE_WAY_SECONDS = 0.008


class Executor:
    """Its jobs wait a moment for a running job of `gives_way_to`, as all threads share the GIL."""

    def __init__(self, name: str, threads: int, *, gives_way_to: "Executor | None" = None) -> None:
        self._gives_way_to = gives_way_to
        self._running: set[asyncio.Future[Any]] = set()
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=name)

    def submit(
        self, work: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Answer]:
        def job() -> Answer:
            try:
                return work(*args, **kwargs)
            finally:
                close_old_connections()

        return self._threads.submit(contextvars.copy_context().run, job)

    async def run(
        self, work: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Answer:
        if self._gives_way_to and (ahead := self._gives_way_to._running):
            await asyncio.wait(
                ahead, timeout=_GIVE_WAY_SECONDS, return_when=asyncio.FIRST_COMPLETED
            )
        job = asyncio.wrap_future(self.submit(work, *args, **kwargs))
        self._running.add(job)
        try:
            return await job
        finally:
            self._running.remove(job)


# SQLite has one writer, and those that wait for it sleep in steps: a queue is quicker.
MOVES = Executor("moves", 1 if settings.USES_SQLITE else 4)
GENERAL = Executor("general", 4, gives_way_to=MOVES)
HUB = Executor("hub", 2, gives_way_to=MOVES)
PASSWORDS = Executor("passwords", 1)
# Pictures, imports and exports.
BULK = Executor("bulk", 1)
