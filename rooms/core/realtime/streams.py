"""A topic's news, shared by all who wait for it in this process."""

import asyncio
from collections.abc import Coroutine, Iterable
from typing import Any

from rooms.core.realtime.feeds import Frame, Topic
from rooms.core.threads import executors

_RECENT_FRAMES = 32


class Stream:
    """One topic as this process knows it, shared by all who wait for it.

    Each listener keeps its own place and pulls, so a slow one queues nothing and delays nobody.
    """

    def __init__(self, topic: Topic) -> None:
        self.topic = topic
        self.listeners = 0
        self.head = 0
        self._recent: dict[int, Frame] = {}
        self._advanced = asyncio.Event()
        self._reading = asyncio.Lock()

    def advance(self, head: int, frames: Iterable[Frame] = ()) -> None:
        self._remember(frames)
        if head > self.head:
            self.head = head
            self._advanced.set()
            self._advanced.clear()

    async def passed(self, after: int) -> None:
        while self.head <= after:
            await self._advanced.wait()

    async def frames_after(self, after: int) -> list[Frame]:
        """The next events, as soon as there is one. The log fills in what no wakeup brought."""
        await self.passed(after)
        if frames := self._recent_after(after):
            return frames
        async with self._reading:
            if not (frames := self._recent_after(after)):
                frames = await executors.HUB.run(self._read, after)
                self._remember(frames)
            return frames

    def _read(self, after: int) -> list[Frame]:
        feed, key = self.topic
        return [Frame.of(event) for event in feed.read(key, after)] if feed.read else []

    def _recent_after(self, after: int) -> list[Frame]:
        frames = []
        while frame := self._recent.get(after + 1):
            frames.append(frame)
            after += 1
        return frames

    def _remember(self, frames: Iterable[Frame]) -> None:
        self._recent.update((frame.id, frame) for frame in frames)
        if len(self._recent) > _RECENT_FRAMES:
            for number in sorted(self._recent)[:-_RECENT_FRAMES]:
                del self._recent[number]


async def first_of(*waits: Coroutine[Any, Any, Any], seconds: float | None = None) -> None:
    """Run until one ends or the time is up, cancel the rest, and raise what that one raised."""
    tasks = [asyncio.create_task(wait) for wait in waits]
    try:
        done, _ = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
    for failure in [task.exception() for task in done]:
        if failure is not None:
            raise failure
