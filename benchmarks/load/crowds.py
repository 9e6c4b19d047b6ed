"""What others on the same server cost a player."""

import asyncio
import os
import sys
import time
from contextlib import ExitStack, contextmanager

import psutil

from benchmarks.load import stacks
from benchmarks.load.clients import Http, guest
from benchmarks.load.figures import Timing, judge, show
from benchmarks.load.matches import SocketMatch, next_script, play_out, probe
from tests.support.processes import ROOT, Process

SOCKETS, POLLS, SPECTATORS = 5000, 1000, 1000
# For the AI to finish the jobs that a crowd left, or for them to expire.
SETTLING_SECONDS = 25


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
def idlers(stack):
    """Gives the web process's memory for each kind of them, in KiB."""
    web, memory = psutil.Process(stack.web.popen.pid), {}
    with ExitStack() as crowds:
        for kind, count in (("sockets", SOCKETS), ("polls", POLLS)):
            before = web.memory_info().rss
            crowds.enter_context(Crowd(kind, count, stack.url))
            time.sleep(1)
            memory[kind] = (web.memory_info().rss - before) / count / 1024
        yield memory


def thinkers(stack):
    return Crowd("thinkers", 4 * os.cpu_count(), stack.url)


async def _compare(name, stack, crowd, at_most):
    """Gives what the crowd gave. The empty server is measured before it and after it."""
    empty = await probe(stack.url)
    with crowd as given:
        loaded = await probe(stack.url, 60)
    await asyncio.sleep(SETTLING_SECONDS)
    empty += await probe(stack.url)
    show("move to opponent, empty server", empty)
    show(f"move to opponent, {name}", loaded)
    judge(f"{name} / empty, p99", loaded.p99 / empty.p99, at_most=at_most)
    return given


async def idle_crowd(stack):
    memory = await _compare(f"{SOCKETS} sockets and {POLLS} polls", stack, idlers(stack), at_most=2)
    show("memory for each idle socket", f"{memory['sockets']:.0f} KiB")
    show("memory for each waiting long poll", f"{memory['polls']:.0f} KiB")


async def watched_game(stack, watchers):
    """Its timing, and the web process's statements and serialised events for each move."""
    counter, match = Http(stack.url), await SocketMatch().start(stack.url)
    with Crowd("spectators", watchers, stack.url, match.id):
        before = await counter.call("GET", "/counts")
        timing = Timing(await play_out(match, next_script(stack.url), pause=0.05))
        after = await counter.call("GET", "/counts")
    await match.close()
    counter.close()
    return timing, {name: (after[name] - before[name]) / len(timing.latencies) for name in after}


async def spectators(stack):
    (_, alone), (timing, watched) = [await watched_game(stack, count) for count in (1, SPECTATORS)]
    show(f"{SPECTATORS} spectators: move to opponent", timing)
    judge("serialisations a move", watched["serialised_moves"], at_most=1)
    show("statements a move, with one spectator", f"{alone['statements']:.1f}")
    show(f"statements a move, with {SPECTATORS}", f"{watched['statements']:.1f}")


async def busy_ai():
    with stacks.embedded() as stack:
        await _compare("AI fully busy", stack, thinkers(stack), at_most=3)


async def flood():
    with stacks.embedded(BAGHBAKRI_RATE_LIMITS="on") as stack:
        flooders = Crowd("flooders", 20, stack.url, (await guest(stack.url)).token)
        await _compare("one user flooding on 20 connections", stack, flooders, at_most=3)
        me = await guest(stack.url)
        game_id = (await me.post("/games", opponent="local"))["id"]
        me.close()
        flooders = Crowd("socket_flooders", 80, stack.url, me.token, game_id)
        await _compare("one user flooding on 80 sockets", stack, flooders, at_most=3)
