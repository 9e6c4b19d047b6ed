"""Who is listening to what. `VISIT_STEPS` turn this into deadlines, which lapse by themselves."""

import asyncio
import logging
import time
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import NamedTuple, TypeVar

from django.conf import settings
from django.utils import timezone

from rooms.core.limits.budgets import ANONYMOUS_WAITS, USER_WAITS
from rooms.core.realtime.feeds import Topic
from rooms.core.steps import run_steps
from rooms.core.threads import executors

logger = logging.getLogger(__name__)

Counted = TypeVar("Counted")

REPORT_SECONDS = 5
# Few enough that a move which meets a report hardly notices.
_VISITS_A_REPORT = 500


class Visit(NamedTuple):
    user_id: str
    topic: Topic


class Visitor(NamedTuple):
    user_id: str | None
    address: str


def report_visits(visits: Sequence[Visit], now: datetime) -> None:
    run_steps(settings.VISIT_STEPS, visits, now)


class VisitLog:
    """Reports a user within a second of their arrival, and then every `REPORT_SECONDS`."""

    def __init__(self) -> None:
        self._waits: Counter[str] = Counter()
        self._staying: Counter[Visit] = Counter()
        self._passing: deque[Visit] = deque(maxlen=100_000)
        self._reported: set[Visit] = set()
        self._next_round_at = 0.0

    def admit(self, visitor: Visitor) -> None:
        """Refuse a visitor who already holds too many sockets and long polls."""
        cap = USER_WAITS if visitor.user_id else ANONYMOUS_WAITS
        cap.admit(self._waits[visitor.user_id or visitor.address])

    def note(self, user_id: str, topic: Topic) -> None:
        """Count a request that doesn't wait. Any thread may call this."""
        self._passing.append(Visit(user_id, topic))

    @contextmanager
    def stay(self, visitor: Visitor, topic: Topic | None) -> Iterator[None]:
        key = visitor.user_id or visitor.address
        visit = Visit(visitor.user_id, topic) if visitor.user_id and topic else None
        self._waits[key] += 1
        if visit:
            self._staying[visit] += 1
            self._passing.append(visit)
        try:
            yield
        finally:
            _count_down(self._waits, key)
            if visit:
                _count_down(self._staying, visit)
                self._passing.append(visit)

    async def run(self) -> None:
        while True:
            await asyncio.sleep(0.5)
            due = self.due(time.monotonic())
            for start in range(0, len(due), _VISITS_A_REPORT):
                visits = due[start : start + _VISITS_A_REPORT]
                try:
                    await executors.HUB.run(report_visits, visits, timezone.now())
                except Exception as error:
                    logger.warning("Visits were not stored: %r", error)

    def due(self, now: float) -> list[Visit]:
        """Newcomers, and once a round everyone who stays: full reports cost the least."""
        due: set[Visit] = set()
        if now >= self._next_round_at:
            self._next_round_at = now + REPORT_SECONDS
            self._reported.clear()
            due.update(self._staying)
        while self._passing:
            if (visit := self._passing.popleft()) not in self._reported:
                due.add(visit)
        self._reported |= due
        return list(due)


def _count_down(counter: Counter[Counted], key: Counted) -> None:
    counter[key] -= 1
    if not counter[key]:
        del counter[key]


visit_log = VisitLog()
