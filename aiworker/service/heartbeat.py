"""Tells the site that this worker is alive, and which solutions it holds."""

import logging
import threading

from aiworker.app import app
from aiworker.lifecycle import report

INTERVAL_SECONDS = 10
RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


def beat_until(stopping: threading.Event) -> None:
    reached = True
    while not stopping.is_set():
        try:
            app.send_task(
                "rooms.ai_heartbeat",
                args=[report()],
                queue="games",
                expires=2 * INTERVAL_SECONDS,
                retry=False,
            )
        except Exception as error:  # Whatever went wrong, the next beat must still be tried.
            if reached:
                logger.warning("The heartbeat can't be sent, and will be retried: %s", error)
            reached = False
        else:
            reached = True
        stopping.wait(INTERVAL_SECONDS if reached else RETRY_SECONDS)
