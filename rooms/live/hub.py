"""Serves everyone who waits in this web process, sockets and long polls alike."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, contextmanager

from django.conf import settings
from django.db import Error as DatabaseError

from rooms.live import lanes
from rooms.live.attendance import attendance
from rooms.live.feeds import Feed, Frame, Topic
from rooms.live.relay import Hint, Receiver, Sender
from rooms.live.streams import Stream

logger = logging.getLogger(__name__)

CHECK_SECONDS = 2
# Few, so that a move which meets a check hardly notices.
_KEYS_A_QUERY = 200


class Hub:
    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.closing = asyncio.Event()
        self._streams: dict[str, Stream] = {}
        self._unchecked: set[str] = set()
        self._check_wanted = asyncio.Event()
        self._sender = Sender() if settings.REDIS_URL else None
        self._receiver = (
            Receiver(self._streams, self.deliver, self._check_soon) if settings.REDIS_URL else None
        )

    @contextmanager
    def watch(self, topic: Topic) -> Iterator[Stream]:
        group = topic.group
        if group not in self._streams:
            self._streams[group] = Stream(topic)
            self._resubscribe(group)
            # A hint may have passed since the listener last read the database.
            self._check_soon([group])
        stream = self._streams[group]
        stream.listeners += 1
        try:
            yield stream
        finally:
            stream.listeners -= 1
            if not stream.listeners:
                del self._streams[group]
                self._resubscribe(group)

    def publish(self, hint: Hint) -> None:
        """Listeners in this process hear of it directly, so they never depend on Redis."""
        self.deliver(hint)
        if self._sender is not None:
            self._sender.send(hint)

    def deliver(self, hint: Hint) -> None:
        stream = self._streams.get(hint["group"])
        if stream is not None:
            stream.advance(hint["head"], [Frame(*frame) for frame in hint["frames"]])

    def _resubscribe(self, group: str) -> None:
        if self._receiver is not None:
            self._receiver.reconsider(group)

    def _check_soon(self, groups: Iterable[str]) -> None:
        self._unchecked.update(groups)
        self._check_wanted.set()

    async def _check_newcomers(self) -> None:
        while True:
            await self._check_wanted.wait()
            self._check_wanted.clear()
            groups, self._unchecked = self._unchecked, set()
            await self._check(groups)

    async def _check_everything(self) -> None:
        """Spread evenly over each round."""
        while True:
            groups = list(self._streams)
            starts = range(0, max(1, len(groups)), _KEYS_A_QUERY)
            for start in starts:
                await asyncio.sleep(CHECK_SECONDS / len(starts))
                await self._check(groups[start : start + _KEYS_A_QUERY])

    async def _check(self, groups: Iterable[str]) -> None:
        """Compare topics with the database, which catches whatever no hint announced."""
        by_feed: defaultdict[Feed, list[Stream]] = defaultdict(list)
        for group in groups:
            if stream := self._streams.get(group):
                by_feed[stream.topic.feed].append(stream)
        for feed, streams in by_feed.items():
            for start in range(0, len(streams), _KEYS_A_QUERY):
                batch = streams[start : start + _KEYS_A_QUERY]
                try:
                    heads = await lanes.HUB.run(feed.heads, [stream.topic.key for stream in batch])
                except DatabaseError as error:
                    logger.warning("The hub could not read the database: %s", error)
                    return
                except Exception:
                    logger.exception("The feed %s failed", feed.name)
                    break
                for stream in batch:
                    stream.advance(heads.get(stream.topic.key, 0))

    def start(self) -> list[asyncio.Task[None]]:
        jobs = [self._check_newcomers(), self._check_everything(), attendance.run()]
        jobs += [part.run() for part in (self._sender, self._receiver) if part is not None]
        return [asyncio.create_task(job) for job in jobs]


_hub: Hub | None = None


def running_hub() -> Hub | None:
    return _hub


def the_hub() -> Hub:
    if _hub is None:
        raise RuntimeError("The hub starts with the ASGI lifespan, which this server must send.")
    return _hub


@asynccontextmanager
async def hub_running() -> AsyncIterator[Hub]:
    global _hub
    _hub = Hub()
    tasks = _hub.start()
    try:
        yield _hub
    finally:
        _hub = None
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=1)
