"""Serves everyone who waits in this web process, sockets and long polls alike.

It has one channel on the channel layer, in a group for each topic that anyone here waits for.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager

from django.db import Error as DatabaseError

from rooms.core.realtime.feeds import Feed, Topic
from rooms.core.realtime.heartbeats import Heartbeats
from rooms.core.realtime.relay import Receiver, Sender, Wakeup
from rooms.core.realtime.streams import Stream
from rooms.core.realtime.visits import visit_log
from rooms.core.threads import executors

logger = logging.getLogger(__name__)

# While wakeups arrive, the check only catches one whose sender died. Otherwise it brings news.
CHECK_SECONDS = 5
CHECK_WITHOUT_WAKEUPS_SECONDS = 2
_KEYS_A_QUERY = 1000


class Hub:
    def __init__(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.closing = asyncio.Event()
        self.heartbeats = Heartbeats()
        self._streams: dict[str, Stream] = {}
        # What the last check found, so that a check touches only the streams that have moved on.
        self._heads: defaultdict[Feed, dict[str, int]] = defaultdict(dict)
        self._unchecked: set[str] = set()
        self._check_wanted = asyncio.Event()
        self._sender = Sender()
        self.receiver = Receiver(self._streams, on_wakeup=self._deliver, on_joined=self._check_soon)

    @contextmanager
    def watch(self, topic: Topic) -> Iterator[Stream]:
        group = topic.group
        if group not in self._streams:
            self._streams[group] = Stream(topic)
            self._heads[topic.feed][topic.key] = 0
            self.receiver.reconsider(group)
            # A wakeup may have passed since the listener last read the database.
            self._check_soon(group)
        stream = self._streams[group]
        stream.listeners += 1
        try:
            yield stream
        finally:
            stream.listeners -= 1
            if not stream.listeners:
                del self._streams[group], self._heads[topic.feed][topic.key]
                self.receiver.reconsider(group)

    def publish(self, wakeup: Wakeup) -> None:
        """Listeners in this process hear of it directly, so they never depend on Redis."""
        self._deliver(wakeup)
        if not self.receiver.is_alone:
            self._sender.send(wakeup)

    def _deliver(self, wakeup: Wakeup) -> None:
        if stream := self._streams.get(wakeup.group):
            stream.advance(wakeup.head, wakeup.frames)

    def _check_soon(self, group: str) -> None:
        self._unchecked.add(group)
        self._check_wanted.set()

    async def _check_newcomers(self) -> None:
        while True:
            await self._check_wanted.wait()
            self._check_wanted.clear()
            groups, self._unchecked = self._unchecked, set()
            by_feed: defaultdict[Feed, list[str]] = defaultdict(list)
            for stream in filter(None, map(self._streams.get, groups)):
                by_feed[stream.topic.feed].append(stream.topic.key)
            for feed, keys in _batches(by_feed):
                await self._check(feed, keys)

    async def _check_everything(self) -> None:
        """Spread evenly over each round."""
        while True:
            batches = _batches(self._heads)
            for feed, keys in batches:
                await asyncio.sleep(self._round_seconds / len(batches))
                await self._check(feed, keys)
            if not batches:
                await asyncio.sleep(self._round_seconds)

    @property
    def _round_seconds(self) -> float:
        return CHECK_WITHOUT_WAKEUPS_SECONDS if self.receiver.is_deaf else CHECK_SECONDS

    async def _check(self, feed: Feed, keys: list[str]) -> None:
        """Compare topics with the database, which catches whatever no wakeup announced."""
        try:
            heads = await executors.HUB.run(feed.heads, keys)
        except DatabaseError as error:
            logger.warning("The hub could not read the database: %s", error)
        except Exception:
            logger.exception("The feed %s failed", feed.name)
        else:
            checked = self._heads[feed]
            for key, head in heads.items():
                if checked.get(key, head) != head:
                    checked[key] = head
                    self._streams[feed.topic(key).group].advance(head)

    def start(self) -> list[asyncio.Task[None]]:
        jobs = [
            self._check_newcomers(),
            self._check_everything(),
            visit_log.run(),
            self.heartbeats.run(),
            self._sender.run(),
            self.receiver.run(),
        ]
        return [asyncio.create_task(job) for job in jobs]


def _batches(keys_by_feed: Mapping[Feed, Iterable[str]]) -> list[tuple[Feed, list[str]]]:
    listed = {feed: list(keys) for feed, keys in keys_by_feed.items()}
    return [
        (feed, keys[start : start + _KEYS_A_QUERY])
        for feed, keys in listed.items()
        for start in range(0, len(keys), _KEYS_A_QUERY)
    ]


_hub: Hub | None = None


def running_hub() -> Hub | None:
    return _hub


def hears_wakeups() -> bool:
    """A process without a hub needs none."""
    return _hub is None or not _hub.receiver.is_deaf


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
