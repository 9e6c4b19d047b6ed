"""A thread for OBX alone, so that a flood of it queues up only behind itself."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import ContextVar

from rooms.core.threads.executors import Answer, Arguments, Executor

_seconds_queued = ContextVar("seconds_queued", default=0.0)


class _TimedExecutor(Executor):
    def submit(
        self, work: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Answer]:
        queued_at = time.monotonic()

        def timed() -> Answer:
            _seconds_queued.set(time.monotonic() - queued_at)
            return work(*args, **kwargs)

        return super().submit(timed)


OBX_EXECUTOR = _TimedExecutor("obx", 1)


def seconds_queued() -> float:
    """How much of the client's patience went by before the view could begin."""
    return _seconds_queued.get()
