"""Tells the site that this worker is alive, and which solutions it holds."""

import logging
import secrets
import socket
from typing import Any

from celery import bootsteps
from kombu.exceptions import OperationalError

from aiworker.answers import solutions

logger = logging.getLogger(__name__)

INTERVAL_SECONDS = 10
# Containers may share both a host name and a process id.
WORKER_NAME = f"{socket.gethostname()[:40]}-{secrets.token_hex(4)}"


def report() -> dict[str, Any]:
    """This worker's name, and the keys of the rulesets that it holds a solution for."""
    return {"worker": WORKER_NAME, "solutions": sorted(solutions().keys())}


class Heartbeat(bootsteps.StartStopStep):
    """A step of the consumer, so it beats at once on each new connection, and never without."""

    requires = ("celery.worker.consumer.tasks:Tasks",)
    _beating: Any = None

    def start(self, parent: Any) -> None:
        _beat(parent)
        self._beating = parent.timer.call_repeatedly(INTERVAL_SECONDS, _beat, (parent,))

    def stop(self, parent: Any) -> None:
        if self._beating is not None:
            self._beating.cancel()

    def shutdown(self, parent: Any) -> None:
        self.stop(parent)


def _beat(consumer: Any) -> None:
    try:
        consumer.app.send_task(
            "rooms.ai_heartbeat",
            args=[report()],
            queue="games",
            expires=2 * INTERVAL_SECONDS,
            connection=consumer.connection,
            retry=False,
        )
    except OperationalError as error:
        logger.warning("A heartbeat could not be sent: %s", error)
