"""Sends work to the AI service. Sending may fail: a stored deadline has the job sent again."""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from django.db import transaction

from rooms.play.ai.broker import GAMES_QUEUE, app

logger = logging.getLogger(__name__)

MOVES_QUEUE = "ai"
ANALYSIS_QUEUE = "analysis"


@dataclass(frozen=True)
class Job:
    """`task(payload)` runs in the AI service, then `reply_task(answer, **reply_to)` runs here."""

    task: str
    queue: str
    payload: dict[str, Any]
    reply_task: str
    reply_to: dict[str, Any]
    expires_seconds: float


class _Broker:
    """Publishes on a thread of its own, so that no move waits for Redis."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="jobs")

    def __call__(self, job: Job) -> None:
        self._thread.submit(self._publish, job, time.monotonic() + job.expires_seconds)

    def _publish(self, job: Job, expiry: float) -> None:
        if (seconds_left := expiry - time.monotonic()) <= 0:
            return
        try:
            app.send_task(
                job.task,
                args=[job.payload],
                queue=job.queue,
                expires=seconds_left,
                link=app.signature(job.reply_task, kwargs=job.reply_to, queue=GAMES_QUEUE),
                ignore_result=True,
                argsrepr="(job)",
            )
        except Exception as error:
            logger.warning("Redis did not take a job, which will be sent again: %r", error)


_carriers: list[Callable[[Job], None]] = [_Broker()]


def send_job(job: Job) -> None:
    """After the commit, or the answer could arrive before the row that it belongs to."""
    transaction.on_commit(lambda: _carriers[-1](job))


@contextmanager
def carried_by(carrier: Callable[[Job], None]) -> Iterator[None]:
    """Hand jobs to something other than the broker, as the embedded server does."""
    _carriers.append(carrier)
    try:
        yield
    finally:
        _carriers.remove(carrier)
