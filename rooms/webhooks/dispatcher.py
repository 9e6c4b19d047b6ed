"""Runs attempts, each on a thread of its own that holds no lock and no database connection."""

import logging
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from rooms.live.lanes import Lane
from rooms.webhooks.attempts import claim_due, record_attempt
from rooms.webhooks.models import Delivery
from rooms.webhooks.outbox import collect_events
from rooms.webhooks.sending import Attempt, send

logger = logging.getLogger(__name__)

# For the webhooks that struggle, and as many for the others: however many receivers hang, once
# they have shown it they take no thread from those that work.
THREADS = 50


class Dispatcher:
    """All its database work and all its counting happen on one thread, its lane."""

    def __init__(self) -> None:
        self._lane = Lane("webhooks", 1)
        self._awake = False
        self._running: Counter[bool] = Counter()

    def wake(self) -> None:
        """Returns at once."""
        if not self._awake:
            self._awake = True
            self._on_lane(self._dispatch)

    def _dispatch(self) -> None:
        self._awake = False
        collect_events(timezone.now())
        for struggling in (False, True):
            spare = THREADS - self._running[struggling]
            for delivery in claim_due(timezone.now(), struggling=struggling, most=spare):
                # A daemon, so that no receiver delays a shutdown. Its claim lapses by itself.
                threading.Thread(
                    target=self._attempt, args=[delivery, struggling], name="webhook", daemon=True
                ).start()
                self._running[struggling] += 1

    def _attempt(self, delivery: Delivery, struggling: bool) -> None:
        now = timezone.now()
        try:
            attempt = send(delivery, now)
        except Exception:
            logger.exception("Delivery %s could not be sent", delivery.id)
            attempt = Attempt(now, 0, None, "The server failed, and has logged why.")
        self._on_lane(partial(self._finish, delivery, struggling, attempt))

    def _finish(self, delivery: Delivery, struggling: bool, attempt: Attempt) -> None:
        self._running[struggling] -= 1
        record_attempt(delivery, attempt, timezone.now())
        self.wake()

    def _on_lane(self, work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # The process is ending.
            self._lane.submit(work).add_done_callback(_log_failure)


def _log_failure(outcome: Future[None]) -> None:
    error = outcome.exception()
    if isinstance(error, OperationalError | InterfaceError):
        logger.warning("Webhooks could not reach the database: %s", error)
    elif error is not None:
        logger.error("Webhooks could not be dispatched", exc_info=error)


dispatcher = Dispatcher()
