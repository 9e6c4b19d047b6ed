"""Runs attempts, each on a thread of its own that holds no lock and no database connection."""

import logging
import threading
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Generic, TypeVar

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from rooms.core.threads.executors import Executor
from rooms.integrations.outbound.posting import Attempt

logger = logging.getLogger(__name__)

# For the receivers that struggle, and as many for the others: however many receivers hang, once
# they have shown it they take no thread from those that work.
THREADS = 50
# Longer than any attempt. If its process dies, another takes the message over after this.
LEASE = timedelta(seconds=30)

Message = TypeVar("Message")


class Dispatcher(ABC, Generic[Message]):
    """All its database work and all its counting happen on one thread, its executor."""

    name: str

    def __init__(self) -> None:
        self._executor = Executor(self.name, 1)
        self._awake = False
        self._running: Counter[bool] = Counter()

    @abstractmethod
    def collect(self, now: datetime) -> None:
        """Makes users' new events due."""

    @abstractmethod
    def claim(self, now: datetime, *, struggling: bool, most: int) -> Sequence[Message]:
        """What is due, which no other process may then claim for a `LEASE`."""

    @abstractmethod
    def send(self, message: Message, now: datetime, /) -> Attempt:
        """Must not use the database."""

    @abstractmethod
    def record(self, message: Message, attempt: Attempt, now: datetime, /) -> None: ...

    def wake(self) -> None:
        """Returns at once."""
        if not self._awake:
            self._awake = True
            self._on_executor(self._dispatch)

    def _dispatch(self) -> None:
        self._awake = False
        self.collect(timezone.now())
        for struggling in (False, True):
            spare = THREADS - self._running[struggling]
            for message in self.claim(timezone.now(), struggling=struggling, most=spare):
                # A daemon, so that no receiver delays a shutdown. Its claim lapses by itself.
                threading.Thread(
                    target=self._attempt, args=[message, struggling], name=self.name, daemon=True
                ).start()
                self._running[struggling] += 1

    def _attempt(self, message: Message, struggling: bool) -> None:
        now = timezone.now()
        try:
            attempt = self.send(message, now)
        except Exception:
            logger.exception("%s could not be sent", message)
            attempt = Attempt(now, 0, None, "The server failed, and has logged why.")
        self._on_executor(partial(self._finish, message, struggling, attempt))

    def _finish(self, message: Message, struggling: bool, attempt: Attempt) -> None:
        self._running[struggling] -= 1
        self.record(message, attempt, timezone.now())
        self.wake()

    def _on_executor(self, work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # The process is ending.
            self._executor.submit(work).add_done_callback(self._log_failure)

    def _log_failure(self, outcome: Future[None]) -> None:
        error = outcome.exception()
        if isinstance(error, OperationalError | InterfaceError):
            logger.warning("Sending %s could not reach the database: %s", self.name, error)
        elif error is not None:
            logger.error("Sending %s failed", self.name, exc_info=error)
