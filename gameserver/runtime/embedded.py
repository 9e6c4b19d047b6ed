"""Runs the AI service's jobs and the game worker's tasks on threads of the web process.

No broker stands between them: in one process it could only add its polling delay. Jobs and
answers still pass through JSON, so that nothing works here that would fail over Redis.
"""

import logging
import os
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from typing import Any

import orjson
from django.utils import timezone

from aiworker.answers import answer, hurried
from aiworker.heartbeat import report
from aiworker.logs import log_context, task_context
from engine.cores import available_cores
from engine.search.searching import warm_up
from gameserver.operations.broker import embedded_queues
from rooms.core.sweeper import Sweep, repeating
from rooms.core.threads import executors
from rooms.play.ai.broker import app as games_app
from rooms.play.ai.jobs import ANALYSIS_QUEUE, MOVES_QUEUE, Job, Priority, carried_by
from rooms.play.ai.models import AiWorker
from rooms.play.ai.workers import ai_heartbeat
from rooms.play.games.ai_replies import ask_for_every_move_again

logger = logging.getLogger(__name__)


def answer_to(job: Job) -> Any:
    return _through_json(answer(job.task, _through_json(job.payload)))


def deliver(job: Job, reply: Any) -> None:
    games_app.tasks[job.reply_task].run(reply, **_through_json(job.reply_to))


def _through_json(data: Any) -> Any:
    return orjson.loads(orjson.dumps(data))


class JobQueue:
    """Threads that take jobs by priority, and then the oldest first."""

    def __init__(self, name: str, threads: int, *, hurries: bool = False) -> None:
        self._hurries = hurries
        self._waiting: dict[tuple[Any, ...], Job] = {}
        self._lock = threading.Lock()
        self._threads = ThreadPoolExecutor(threads, name, initializer=_yield_to_requests)

    def depth(self) -> int:
        return len(self._waiting)

    def put(self, job: Job) -> None:
        """A job that is sent again while it waits keeps its place."""
        with self._lock:
            self._waiting[job.reply_task, *job.reply_to.values()] = job
        with suppress(RuntimeError):  # Shutting down: the next start sends it again.
            self._threads.submit(self._run_next)

    def stop(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _run_next(self) -> None:
        with self._lock:
            if not self._waiting:
                return
            job = self._waiting.pop(min(self._waiting, key=lambda key: self._waiting[key].priority))
        if (waited := time.time() - job.sent_at) > job.expires_seconds:
            return
        log_context.set(task_context(job.task, job.reply_to))
        if self._hurries:
            payload = hurried(job.payload, others_waiting=self.depth(), waited_seconds=waited)
            job = replace(job, payload=payload)
        executor = executors.MOVES if job.queue == MOVES_QUEUE else executors.GENERAL
        with _logging_failure():
            executor.submit(_logging_failure()(deliver), job, answer_to(job))


class JobQueues:
    def __init__(self) -> None:
        self._quick_moves = JobQueue("quick-moves", 2)
        # Long searches leave one core to the requests.
        self._long_moves = JobQueue("long-moves", max(1, available_cores() - 1), hurries=True)
        self._analysis = JobQueue("analysis", 1)
        embedded_queues[MOVES_QUEUE] = lambda: self._quick_moves.depth() + self._long_moves.depth()
        embedded_queues[ANALYSIS_QUEUE] = self._analysis.depth

    def put(self, job: Job) -> None:
        if job.queue == ANALYSIS_QUEUE:
            self._analysis.put(job)
        else:
            (self._quick_moves if job.priority is Priority.FIRST else self._long_moves).put(job)

    def stop(self) -> None:
        for queue in (self._quick_moves, self._long_moves, self._analysis):
            queue.stop()


def _yield_to_requests() -> None:
    # Only Linux gives each thread a priority of its own.
    if sys.platform == "linux":
        os.nice(5)


@contextmanager
def _logging_failure() -> Iterator[None]:
    try:
        yield
    except Exception:
        logger.exception("An AI job failed, and will be sent again")


def _heartbeat(now: datetime) -> None:
    ai_heartbeat(report())


@contextmanager
def embedded_ai() -> Iterator[None]:
    games_app.loader.import_default_modules()
    warm_up(partial(print, flush=True))
    now = timezone.now()
    # The last run's worker is gone, and so is whatever it was thinking about.
    AiWorker.objects.all().delete()
    _heartbeat(now)
    queues = JobQueues()
    try:
        with carried_by(queues.put), repeating("ai-heartbeat", [Sweep(_heartbeat, 5)]):
            ask_for_every_move_again(now)
            yield
    finally:
        queues.stop()
