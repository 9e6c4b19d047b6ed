"""What others on the same server cost a player."""

import asyncio
import os
import sys
from contextlib import contextmanager

import psutil

from benchmarks.load import stacks
from benchmarks.load.clients import Http, guest
from benchmarks.load.figures import Timing, judge, show
from benchmarks.load.matches import SocketMatch, play_out, probe, script
from tests.support.processes import ROOT, Process

SOCKETS, POLLS, SPECTATORS = 5000, 1000, 1000


class Crowd(Process):
    def __init__(self, *arguments):
        super().__init__(
            [sys.executable, "-m", "benchmarks.load.crowd_process", *arguments], cwd=ROOT
        )

    def is_ready(self):
        return "ready" in self.output

    def close(self):
        ended_early = self.popen.poll() is not None
        super().close()
        assert not ended_early, self.output


@contextmanager
def _memory_of_each(stack, name, count):
    web = psutil.Process(stack.web.popen.pid)
    before = web.memory_info().rss
    yield
    show(f"memory for each {name}", f"{(web.memory_info().rss - before) / count / 1024:.0f} KiB")


async def _compare(name, stack, quiet, at_most):
    loaded = await probe(stack.url)
    show("move to opponent, empty server", quiet)
    show(f"move to opponent, {name}", loaded)
    judge(f"{name} / empty, p99", loaded.p99 / quiet.p99, at_most=at_most)


async def idle_crowd(stack):
    quiet = await probe(stack.url)
    sockets, polls = Crowd("sockets", SOCKETS, stack.url), Crowd("polls", POLLS, stack.url)
    try:
        with _memory_of_each(stack, "idle socket", SOCKETS):
            sockets.start()
        with _memory_of_each(stack, "waiting long poll", POLLS):
            polls.start()
            await asyncio.sleep(1)
        await _compare(f"{SOCKETS} sockets and {POLLS} polls", stack, quiet, at_most=2)
    finally:
        sockets.close()
        polls.close()
    await asyncio.sleep(3)


async def spectators(stack):
    """The bare site counts the web process's statements and serialised events."""
    counter = Http(stack.url)

    async def counted_game(watchers):
        match = await SocketMatch().start(stack.url)
        with Crowd("spectators", watchers, stack.url, match.id):
            before = await counter.call("GET", "/counts")
            timing = Timing(await play_out(match, script(0), pause=0.05))
            after = await counter.call("GET", "/counts")
        await match.close()
        each = {
            name: round((after[name] - before[name]) / len(timing.latencies), 1) for name in after
        }
        show(f"{watchers} spectators: move to opponent", timing)
        show(f"{watchers} spectators: for each move", each)

    await counted_game(1)
    await counted_game(SPECTATORS)
    counter.close()


async def busy_ai():
    with stacks.embedded() as stack:
        quiet = await probe(stack.url)
        with Crowd("thinkers", 4 * os.cpu_count(), stack.url):
            await _compare("AI fully busy", stack, quiet, at_most=3)


async def flood():
    with stacks.embedded(BAGHBAKRI_RATE_LIMITS="on") as stack:
        quiet = await probe(stack.url)
        with Crowd("flooders", 20, stack.url, (await guest(stack.url)).token):
            await _compare("one user flooding on 20 connections", stack, quiet, at_most=3)
