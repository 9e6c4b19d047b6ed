"""Fixed sets of threads for blocking work. Each kind has its own, so none can hold up a move."""

import asyncio
import contextvars
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import close_old_connections

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


class Lane:
    def __init__(self, name: str, threads: int) -> None:
        self.name = name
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
        return await asyncio.wrap_future(self.submit(work, *args, **kwargs))


# SQLite has one writer, and those that wait for it sleep in steps: a queue is quicker.
MOVES = Lane("moves", 1 if settings.USES_SQLITE else 4)
GENERAL = Lane("general", 4)
HUB = Lane("hub", 2)
PASSWORDS = Lane("passwords", 1)
# Pictures, imports and exports.
BULK = Lane("bulk", 1)
