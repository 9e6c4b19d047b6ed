"""What `celery -A aiworker worker` loads: the app, with a worker's warm-up, logs and steps."""

import logging
from functools import partial
from logging.config import dictConfig
from typing import Any

from celery import bootsteps, signals

from aiworker.app import app
from aiworker.consumer import name_tasks_in_logs
from aiworker.heartbeat import WORKER_NAME, Heartbeat
from aiworker.logs import WrongLogSetting, logging_config
from aiworker.redis_url import NO_REDIS
from aiworker.shares import ShareProcesses
from engine.search.searching import warm_up

__all__ = ["app"]

_say = partial(print, flush=True)


@signals.setup_logging.connect
def log_as_the_site_does(*, loglevel: int, logfile: str | None, **_: Any) -> None:
    try:
        config = logging_config("aiworker")
    except WrongLogSetting as error:
        raise SystemExit(str(error)) from None  # Celery would log any other, and go on.
    if logfile:
        in_file = {"class": "logging.handlers.WatchedFileHandler", "filename": logfile}
        config["handlers"]["console"] |= in_file
    if loglevel and loglevel != logging.WARNING:  # Not the default, so `--loglevel` was given.
        config["loggers"] = {name: {"level": loglevel} for name in ("aiworker", "celery")}
    dictConfig(config)
    logging.captureWarnings(True)


@signals.worker_init.connect
def prepare_worker(**_: Any) -> None:
    """Before the pool starts, so that the search is compiled once and its memory is shared."""
    if str(app.conf.broker_url).startswith("memory:"):
        raise SystemExit(NO_REDIS)
    warm_up(_say)


@signals.worker_process_init.connect
def prepare_process(**_: Any) -> None:
    """A forked process is warm already. A spawned one, as on macOS, is not."""
    warm_up(_say)


class SayReady(bootsteps.StartStopStep):
    """Even while Redis is down, which the worker waits for."""

    requires = ("celery.worker.components:Pool",)

    def start(self, parent: Any) -> None:
        queues = ", ".join(sorted(app.amqp.queues.consume_from))
        _say(f"AI worker {WORKER_NAME} is ready. Queues: {queues}.")


name_tasks_in_logs()
app.steps["worker"].add(SayReady)
app.steps["consumer"].update([ShareProcesses, Heartbeat])
