"""The other measurements again, on two servers side by side: one holds ten times the games."""

from functools import partial

from benchmarks.load import crowds
from benchmarks.load.figures import alternately, judge
from benchmarks.load.matches import HttpMatch, SocketMatch, play, probe
from benchmarks.load.moves import GAMES, ROUNDS
from benchmarks.load.stored_games import store_games

STORED = 5000


async def ten_times_the_games(new_stack):
    with new_stack() as few, new_stack() as many:
        both = few, many
        print(f"{few.name}: {10 * STORED} stored games / {STORED}")
        await store_games(few, STORED)
        await store_games(many, 10 * STORED)
        for name, kind in (("HTTP", HttpMatch), ("sockets", SocketMatch)):
            busy = [partial(play, kind, stack.url, GAMES) for stack in both]
            small, large = await alternately(*busy, rounds=ROUNDS)
            judge(f"moves a second over {name}", large.rate / small.rate, at_least=0.8)
        await _latency("alone", both)

        small, large = [(await crowds.watched_game(stack, crowds.SPECTATORS))[1] for stack in both]
        for name in small:
            judge(f"with spectators, {name} a move", large[name] / small[name], at_most=1.2)

        with crowds.idlers(few) as small, crowds.idlers(many) as large:
            await _latency("with the idle crowd", both)
        for name in small:
            judge(f"memory for {name}", large[name] / small[name], at_most=1.2)

        if not few.postgres:
            with crowds.thinkers(few), crowds.thinkers(many):
                await _latency("with the AI busy", both)


async def _latency(name, stacks):
    small, large = await alternately(*(partial(probe, stack.url, 1) for stack in stacks), rounds=40)
    judge(f"move to opponent {name}, p50", large.p50 / small.p50, at_most=1.2)
    judge(f"move to opponent {name}, p99", large.p99 / small.p99, at_most=1.2)
