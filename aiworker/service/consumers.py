"""Threads that each take one job at a time from a queue.

Each is a whole Celery worker with the `solo` pool and the blocking loop. A thread asks for a job
only while it is free, so no job waits behind a long search while another worker idles. Celery's
thread pool would prefetch, and its event loop can stay deaf after Redis restarts.
"""

import logging
import threading
import time
from typing import Any

from celery.signals import task_postrun, task_prerun
from celery.worker import state
from celery.worker.consumer import Consumer

from aiworker.app import app
from aiworker.lifecycle import WORKER_NAME
from aiworker.logs import log_context, task_context

GRACE_SECONDS = 8

logger = logging.getLogger(__name__)


class PromptConsumer(Consumer):
    """Celery's own backs off for up to 30 s from a lost Redis, and takes 4 s to notice a stop."""

    def ensure_connected(self, connection: Any) -> Any:
        def complain(error: Exception, interval: float) -> None:
            if interval == 0:  # Only the first failure of an outage.
                logger.warning("Redis can't be reached, and will be tried every second: %s", error)

        connection.ensure_connection(
            complain,
            interval_start=0,
            interval_step=1,
            interval_max=1,
            callback=state.maybe_shutdown,
        )
        drain_events = connection.drain_events
        connection.drain_events = lambda timeout: drain_events(timeout=min(timeout, 0.25))
        return connection


def start_consumers(queue: str, count: int) -> list[threading.Thread]:
    """Call it once a process: the choice of queue belongs to the app."""
    app.set_default()  # Celery looks a job's task up in the default app.
    task_prerun.connect(_name_the_job_in_logs)
    task_postrun.connect(_name_no_job_in_logs)
    threads = []
    for number in range(count):
        worker = app.WorkController(
            hostname=f"{queue}-{number}@{WORKER_NAME}",
            queues=[queue],
            consumer_cls=PromptConsumer,
            pool_cls="solo",
            concurrency=1,
            use_eventloop=False,
            without_heartbeat=True,
            without_mingle=True,
            without_gossip=True,
        )
        threads.append(threading.Thread(target=worker.start, name=f"{queue}-{number}", daemon=True))
    for thread in threads:
        thread.start()
    return threads


def stop_consumers(threads: list[threading.Thread]) -> None:
    """Let running jobs finish for a while. The site asks again for any that don't."""
    # Setting an exit code is Celery's way to ask for a warm shutdown.
    state.should_stop = 0  # type: ignore[assignment]
    deadline = time.monotonic() + GRACE_SECONDS
    for thread in threads:
        thread.join(max(0, deadline - time.monotonic()))


def _name_the_job_in_logs(*, task: Any, **_: Any) -> None:
    # A job names no game, but the reply that is linked to it does.
    reply = task.request.callbacks[0] if task.request.callbacks else {}
    log_context.set(task_context(task.name, reply.get("kwargs") or {}))


def _name_no_job_in_logs(**_: Any) -> None:
    log_context.set({})
