"""Runs the AI service's and the game worker's Celery tasks on threads of the web process.

No broker stands between them: in one process it could only add its polling delay. Jobs and
answers still pass through JSON, so that nothing works here that would fail over Redis.
"""

import logging
import os
import sys
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from typing import Any

import orjson
from django.utils import timezone

from aiworker import lifecycle
from aiworker.app import app as ai_app
from aiworker.logs import log_context, task_context
from engine.cores import available_cores
from engine.search.levels import get_level
from gameserver.operations.broker import embedded_queues
from rooms.core.sweeper import Sweep, repeating
from rooms.core.threads import executors
from rooms.play.ai.broker import app as games_app
from rooms.play.ai.jobs import ANALYSIS_QUEUE, MOVES_QUEUE, Job, carried_by
from rooms.play.ai.models import AiWorker
from rooms.play.games.models import Game

logger = logging.getLogger(__name__)

_LONG = "long-search"
_QUICK_MS = 250


def answer_to(job: Job) -> Any:
    return _through_json(ai_app.tasks[job.task].run(_through_json(job.payload)))


def deliver(job: Job, answer: Any) -> None:
    games_app.tasks[job.reply_task].run(answer, **_through_json(job.reply_to))


def _through_json(data: Any) -> Any:
    return orjson.loads(orjson.dumps(data))


def _is_long(job: Job) -> bool:
    if job.queue != MOVES_QUEUE or not get_level(job.payload["ai_level"]).uses_solution:
        return False
    return (job.payload.get("time_ms") or _QUICK_MS + 1) > _QUICK_MS


class _Threads:
    def __init__(self) -> None:
        # Long searches leave one core to the requests, and hold up no quick level.
        sizes = {MOVES_QUEUE: 2, _LONG: max(1, available_cores() - 1), ANALYSIS_QUEUE: 1}
        self._queues = {
            name: ThreadPoolExecutor(size, thread_name_prefix=name, initializer=_yield_to_requests)
            for name, size in sizes.items()
        }
        depth = {name: queue._work_queue.qsize for name, queue in self._queues.items()}
        embedded_queues[MOVES_QUEUE] = lambda: depth[MOVES_QUEUE]() + depth[_LONG]()
        embedded_queues[ANALYSIS_QUEUE] = depth[ANALYSIS_QUEUE]

    def __call__(self, job: Job) -> None:
        expiry = time.monotonic() + job.expires_seconds
        with suppress(RuntimeError):  # Shutting down: the next start sends it again.
            _log_failure_of(
                job,
                self._queues[_LONG if _is_long(job) else job.queue].submit(self._run, job, expiry),
            )

    def _run(self, job: Job, expiry: float) -> None:
        if time.monotonic() < expiry:
            log_context.set(task_context(job.task, job.reply_to))
            executor = executors.MOVES if job.queue == MOVES_QUEUE else executors.GENERAL
            _log_failure_of(job, executor.submit(deliver, job, answer_to(job)))

    def stop(self) -> None:
        for queue in self._queues.values():
            queue.shutdown(cancel_futures=True)


def _yield_to_requests() -> None:
    # Only Linux gives each thread a priority of its own.
    if sys.platform == "linux":
        os.nice(5)


def _log_failure_of(job: Job, work: Future[None]) -> None:
    def log(outcome: Future[None]) -> None:
        if not outcome.cancelled() and (error := outcome.exception()):
            fields = {"fields": task_context(job.task, job.reply_to)}
            logger.error("An AI job failed, and will be sent again", exc_info=error, extra=fields)

    work.add_done_callback(log)


def _heartbeat(now: datetime) -> None:
    games_app.tasks["rooms.ai_heartbeat"].run(lifecycle.report())


@contextmanager
def embedded_ai() -> Iterator[None]:
    games_app.loader.import_default_modules()
    lifecycle.warm_up(partial(print, flush=True))
    now = timezone.now()
    # The last run's worker is gone, and so is whatever it was thinking about.
    AiWorker.objects.all().delete()
    Game.objects.filter(ai_due_at__isnull=False).update(ai_due_at=now)
    _heartbeat(now)
    threads = _Threads()
    try:
        with carried_by(threads), repeating("ai-heartbeat", [Sweep(_heartbeat, 5)]):
            yield
    finally:
        threads.stop()
