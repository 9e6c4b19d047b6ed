"""The faults, each with what must hold while it lasts."""

import asyncio
import time
from contextlib import contextmanager, suppress
from functools import partial

import psutil
from redis import Redis

from tests.faults.probes import Probes
from tests.faults.records import Outage


class Faults:
    def __init__(self, deployment, records, form):
        self.parts, self.records, self.form = deployment, records, form
        self.probes = Probes(deployment.urls, records)

    def schedule(self):
        """Coroutine functions by name, in the order to run them."""
        faults = self._one_by_one() if self.form.one_by_one else self._several_at_once()
        return {
            "pause every web process": self._pause_the_site,
            "fill the disk": self._fill_the_disk,
            **faults,
        }

    def _one_by_one(self):
        faults = {}
        for number, process in enumerate(self.parts.processes, 1):
            faults[f"kill process {number}, {process.command[3]}"] = partial(self._kill, [process])
            faults[f"pause process {number}, {process.command[3]}"] = partial(self._pause, process)
        if self.parts.redis:
            faults |= {
                "flush Redis": self._flush_redis,
                "kill Redis": self._kill_redis,
                "pause Redis": self._pause_redis,
                "silence the connections to Redis": self._silence_redis,
                "kill PostgreSQL": self._kill_postgres,
                "pause PostgreSQL": self._pause_postgres,
                "silence the connections to PostgreSQL": self._silence_postgres,
            }
        return faults

    def _several_at_once(self):
        parts = self.parts
        faults = {
            "kill one process of each kind": partial(
                self._kill, [parts.webs[0], *parts.game_workers[:1], *parts.ai_workers[:1]]
            )
        }
        if parts.redis:
            faults |= {
                "flush Redis": self._flush_redis,
                "kill Redis": self._kill_redis,
                "kill PostgreSQL": self._kill_postgres,
                "pause Redis and the workers": partial(self._pause_redis, *parts.workers),
                "silence the connections to Redis, and pause PostgreSQL": self._silence_and_pause,
            }
        return faults

    async def _kill(self, processes):
        for process in processes:
            await asyncio.to_thread(process.kill)
        await asyncio.gather(*(asyncio.to_thread(process.start) for process in processes))

    async def _pause(self, process):
        with _paused(process):
            await asyncio.sleep(self.form.down_seconds)

    async def _pause_the_site(self):
        async with self.probes.running_clock():
            with _paused(*self.parts.webs):
                await self._outage()

    async def _fill_the_disk(self):
        async with self.probes.running_clock() as game:
            with self.parts.full_disk():
                await self.probes.expect_unhealthy()
                await self._outage(self.probes.expect_unavailable(game, reads_too=False))

    async def _flush_redis(self):
        with Redis.from_url(self.parts.redis.url) as redis:
            redis.flushall()

    async def _kill_redis(self):
        async with self.probes.listened_game() as game:
            await asyncio.to_thread(self.parts.redis.kill)
            await self.probes.expect_move(game)
        await asyncio.to_thread(self.parts.redis.start)

    async def _pause_redis(self, *others):
        async with self.probes.listened_game() as game:
            with _paused(self.parts.redis, *others):
                await asyncio.gather(self.probes.expect_move(game), self.probes.expect_unready())

    async def _silence_redis(self):
        async with self.probes.listened_game() as game:
            self.parts.before_redis.forget_connections()
            await self.probes.expect_move(game)

    async def _kill_postgres(self):
        async with self.probes.running_clock() as game:
            await asyncio.to_thread(_kill_with_children, self.parts.postgres)
            await self._outage(self.probes.expect_unavailable(game))
        await asyncio.to_thread(self.parts.postgres.start)

    async def _pause_postgres(self):
        async with self.probes.running_clock() as game:
            with _paused(self.parts.postgres):
                await self._outage(self.probes.expect_unavailable(game))

    async def _silence_and_pause(self):
        self.parts.before_redis.forget_connections()
        await self._pause_postgres()

    async def _silence_postgres(self):
        self.parts.before_postgres.forget_connections()

    async def _outage(self, *meanwhile):
        """Call it once nobody can move. No clock may be charged for this time."""
        began = time.time()
        await asyncio.gather(asyncio.sleep(self.form.down_seconds), *meanwhile)
        self.records.outages.append(Outage(began, time.time()))


def _suspend(server):
    """With its children: each of PostgreSQL's leads a process group of its own."""
    parent = psutil.Process(server.popen.pid)
    parent.suspend()
    children = parent.children(recursive=True)
    _each(children, psutil.Process.suspend)
    return [*children, parent]


@contextmanager
def _paused(*servers):
    suspended = [process for server in servers for process in _suspend(server)]
    try:
        yield
    finally:
        _each(suspended, psutil.Process.resume)


def _kill_with_children(server):
    *children, _ = _suspend(server)
    _each(children, psutil.Process.kill)
    server.kill()
    psutil.wait_procs(children, timeout=2)


def _each(processes, act):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            act(process)
