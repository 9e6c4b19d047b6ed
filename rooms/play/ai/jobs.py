"""Sends work to the AI service. Sending may fail: a stored deadline has the job sent again."""

import logging
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from django.db import transaction

from engine.search.levels import get_level
from rooms.play.ai.broker import GAMES_QUEUE, app

logger = logging.getLogger(__name__)

MOVES_QUEUE = "ai"
ANALYSIS_QUEUE = "analysis"

# A search of this size takes some milliseconds.
_MOST_NODES_OF_A_QUICK_MOVE = 100_000


class Priority(IntEnum):
    """The order within a queue. These are the four that Celery tells apart on Redis."""

    # A low level's move, a hint or an analysis. Workers keep a place free for such moves.
    FIRST = 0
    # A high level's move that is asked for again, and so is older than those that follow.
    OVERDUE = 3
    # A high level's move, or a step of a review.
    LONG = 6
    # For work that nobody waits for.
    IDLE = 9


def move_priority(ai_level: int, *, overdue: bool = False) -> Priority:
    nodes = get_level(ai_level).nodes
    if nodes is not None and nodes <= _MOST_NODES_OF_A_QUICK_MOVE:
        return Priority.FIRST
    return Priority.OVERDUE if overdue else Priority.LONG


@dataclass(frozen=True)
class Job:
    """`task(payload)` runs in the AI service, then `reply_task(answer, **reply_to)` runs here."""

    task: str
    queue: str
    payload: dict[str, Any]
    reply_task: str
    reply_to: dict[str, Any]
    expires_seconds: float
    priority: Priority = Priority.FIRST
    sent_at: float = field(default_factory=time.time)


class _Broker:
    """Publishes on a thread of its own, so that no move waits for Redis."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="jobs")

    def __call__(self, job: Job) -> None:
        self._thread.submit(self._publish, job, time.monotonic() + job.expires_seconds)

    def _publish(self, job: Job, expiry: float) -> None:
        if (seconds_left := expiry - time.monotonic()) <= 0:
            return
        # The reply has the job's priority too, or it would wait again, for the game worker.
        reply = app.signature(
            job.reply_task, kwargs=job.reply_to, queue=GAMES_QUEUE, priority=job.priority.value
        )
        # A move that crashes its process must count as failed, or it would be sent for ever.
        crash = reply.clone(args=({"error": "Its process died, or could not reply."},)).set(
            immutable=True
        )
        try:
            app.send_task(
                job.task,
                args=[job.payload],
                queue=job.queue,
                expires=seconds_left,
                priority=job.priority.value,
                headers={"sent_at": job.sent_at},
                link=reply,
                link_error=crash if job.queue == MOVES_QUEUE else None,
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
