"""Who is listening to what. Subjects turn this into deadlines, which lapse by themselves."""

import asyncio
import logging
import time
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeVar

from django.dispatch import Signal
from django.utils import timezone

from rooms.limits.budgets import ANONYMOUS_WAITS, USER_WAITS
from rooms.live import lanes
from rooms.live.feeds import Topic

logger = logging.getLogger(__name__)

Key = TypeVar("Key")

REPORT_SECONDS = 5
# Few enough that a move which meets a report hardly notices.
_VISITS_A_REPORT = 500

# Sent with `visits` and `now`: within a second of a user's arrival, then every REPORT_SECONDS.
attended = Signal()


class Visit(NamedTuple):
    user_id: str
    topic: Topic


class Visitor(NamedTuple):
    user_id: str | None
    address: str


class Attendance:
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
                    await lanes.HUB.run(attended.send, None, visits=visits, now=timezone.now())
                except Exception as error:
                    logger.warning("Attendance was not recorded: %r", error)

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


def _count_down(counter: Counter[Key], key: Key) -> None:
    counter[key] -= 1
    if not counter[key]:
        del counter[key]


attendance = Attendance()
