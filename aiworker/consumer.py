"""How the AI workers and the game worker take tasks from Redis. It loads no search."""

import logging
from typing import Any

from celery.signals import task_postrun, task_prerun
from celery.worker import state
from celery.worker.consumer import Consumer

from aiworker.logs import log_context, task_context

logger = logging.getLogger(__name__)


class PromptConsumer(Consumer):
    """Tries a lost Redis every second, for ever. Celery's own backs off for up to 30 s."""

    def ensure_connected(self, conn: Any) -> Any:
        def complain(error: Exception, interval: float) -> None:
            if interval == 0:  # Only the first failure of an outage.
                logger.warning("Redis can't be reached, and will be tried every second: %s", error)

        conn.ensure_connection(
            complain,
            interval_start=0,
            interval_step=1,
            interval_max=1,
            callback=state.maybe_shutdown,
        )
        # Celery 5.7 dies trying to put a running task back through a connection that it has lost.
        conn.default_channel.do_restore = False
        return conn


def name_tasks_in_logs() -> None:
    task_prerun.connect(_name_the_task)
    task_postrun.connect(_name_no_task)


def _name_the_task(*, task: Any, kwargs: dict[str, Any], **_: Any) -> None:
    # An AI job names no game, but the reply that is linked to it does.
    reply = task.request.callbacks[0] if task.request.callbacks else {}
    log_context.set(task_context(task.name, reply.get("kwargs") or kwargs))


def _name_no_task(**_: Any) -> None:
    log_context.set({})
