"""Runs attempts, each on a thread of its own that holds no lock and no database connection."""

import logging
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.utils import timezone

from rooms.core.sweeper import delete_some
from rooms.core.threads.executors import Executor
from rooms.integrations.webhooks.attempts import claim_due, record_attempt
from rooms.integrations.webhooks.models import Delivery
from rooms.integrations.webhooks.outbox import collect_events
from rooms.integrations.webhooks.sending import Attempt, send

logger = logging.getLogger(__name__)

# For the webhooks that struggle, and as many for the others: however many receivers hang, once
# they have shown it they take no thread from those that work.
THREADS = 50
LOG_KEPT_FOR = timedelta(days=7)


class Dispatcher:
    """All its database work and all its counting happen on one thread, its executor."""

    def __init__(self) -> None:
        self._executor = Executor("webhooks", 1)
        self._awake = False
        self._running: Counter[bool] = Counter()

    def wake(self) -> None:
        """Returns at once."""
        if not self._awake:
            self._awake = True
            self._on_executor(self._dispatch)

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
        self._on_executor(partial(self._finish, delivery, struggling, attempt))

    def _finish(self, delivery: Delivery, struggling: bool, attempt: Attempt) -> None:
        self._running[struggling] -= 1
        record_attempt(delivery, attempt, timezone.now())
        self.wake()

    def _on_executor(self, work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # The process is ending.
            self._executor.submit(work).add_done_callback(_log_failure)


def _log_failure(outcome: Future[None]) -> None:
    error = outcome.exception()
    if isinstance(error, OperationalError | InterfaceError):
        logger.warning("Webhooks could not reach the database: %s", error)
    elif error is not None:
        logger.error("Webhooks could not be dispatched", exc_info=error)


dispatcher = Dispatcher()


def deliver_webhooks(now: datetime) -> None:
    if settings.WEBHOOK_DELIVERY:
        dispatcher.wake()


def forget_old_deliveries(now: datetime) -> None:
    delete_some(Delivery.objects.filter(created_at__lt=now - LOG_KEPT_FOR, due_at=None))
