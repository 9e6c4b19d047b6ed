"""What a move costs each part of a production stack, with one web process and with two."""

import asyncio
from collections import Counter
from contextlib import suppress
from time import perf_counter

import psutil

from benchmarks.load import stacks
from benchmarks.load.figures import show
from benchmarks.load.matches import PLIES, SocketMatch, next_script, play_out
from benchmarks.load.moves import GAMES, ROUNDS
from tests.support.processes import Web


async def one_web_process_and_two():
    with stacks.production() as stack, Web(stack.environment) as second:
        parts = {"web": [stack.web, second], **{n: [part] for n, part in stack.parts.items()}}
        layouts = {"one web process": [stack.url] * 2, "two": [stack.url, second.url]}
        await _round(layouts["two"], parts)
        spent = {name: Counter() for name in layouts}
        for _ in range(ROUNDS):
            for name, urls in layouts.items():
                spent[name].update(await _round(urls, parts))
    moves = ROUNDS * GAMES * PLIES
    for name, seconds in spent.items():
        show(f"{name}: moves a second", f"{moves / seconds.pop('elapsed'):.0f}")
        for part, cpu in seconds.items():
            show(f"{name}: CPU a move, {part}", f"{1000 * cpu / moves:.2f} ms")


async def _round(urls, parts):
    """With two processes, every game has a player on each: the costliest way to share them."""
    scripts = [next_script(urls[0]) for _ in range(GAMES)]
    matches = [await SocketMatch().start(*urls) for _ in scripts]
    before, started = _cpu_seconds(parts), perf_counter()
    await asyncio.gather(*map(play_out, matches, scripts))
    spent = {part: cpu - before[part] for part, cpu in _cpu_seconds(parts).items()}
    spent["elapsed"] = perf_counter() - started
    for match in matches:
        await match.close()
    return spent


def _cpu_seconds(parts):
    seconds = Counter({"the clients": sum(psutil.Process().cpu_times()[:2])})
    for name, processes in parts.items():
        for parent in (psutil.Process(process.popen.pid) for process in processes):
            for member in (parent, *parent.children(recursive=True)):
                with suppress(psutil.NoSuchProcess):
                    seconds[name] += sum(member.cpu_times()[:4])
    return seconds
