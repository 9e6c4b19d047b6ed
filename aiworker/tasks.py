"""The AI service's Celery tasks. Each takes one JSON object, and returns one."""

import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any

from kombu.exceptions import OperationalError
from redis import RedisError

from aiworker.answers import answer, hurried
from aiworker.app import ANALYSIS_QUEUE, MOVES_QUEUE, app
from aiworker.jobs import Job, Reply

ANALYSIS_NICENESS = 15


@app.task(name="aiworker.choose_move", queue=MOVES_QUEUE, bind=True, shared=False)
def choose_move(task: Any, job: Job) -> Reply:
    # A low level's move has the first priority, which is 0, and is too quick to be hurried.
    if (task.request.delivery_info or {}).get("priority"):
        now = time.time()
        sent_at = (task.request.headers or {}).get("sent_at", now)
        job = hurried(job, others_waiting=_moves_waiting(), waited_seconds=now - sent_at)
    return answer(task.name, job)


@app.task(name="aiworker.analyse", queue=ANALYSIS_QUEUE, shared=False)
def analyse(job: Job) -> Reply:
    return _answer_on_spare_time("aiworker.analyse", job)


@app.task(name="aiworker.review", queue=ANALYSIS_QUEUE, shared=False)
def review(job: Job) -> Reply:
    return _answer_on_spare_time("aiworker.review", job)


@app.task(name="aiworker.find_decisions", queue=ANALYSIS_QUEUE, shared=False)
def find_decisions(job: Job) -> Reply:
    return _answer_on_spare_time("aiworker.find_decisions", job)


@app.task(name="aiworker.make_puzzles", queue=ANALYSIS_QUEUE, shared=False)
def make_puzzles(job: Job) -> Reply:
    return _answer_on_spare_time("aiworker.make_puzzles", job)


def _moves_waiting() -> int:
    connection: Any
    try:
        with app.pool.acquire(block=True) as connection:
            return int(connection.default_channel.queue_declare(MOVES_QUEUE).message_count)
    except (OperationalError, RedisError):
        return 0


def _answer_on_spare_time(task: str, job: Job) -> Reply:
    """On a thread, because this process's next job may be a move, and niceness can't be undone."""
    with ThreadPoolExecutor(1, initializer=_yield_to_moves) as thread:
        return thread.submit(copy_context().run, answer, task, job).result()


def _yield_to_moves() -> None:
    # Only Linux gives each thread a priority of its own.
    if sys.platform == "linux":
        os.nice(ANALYSIS_NICENESS)
