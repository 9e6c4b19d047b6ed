import argparse
import resource

import uvloop

from benchmarks.load import crowds, moves, stacks
from benchmarks.load.beside_rival import beside_rival
from benchmarks.load.figures import Timing, judge
from benchmarks.load.matches import SocketMatch, play, probe
from benchmarks.load.stored_games import store_games

STORED = 5000


async def more_games(stack):
    found = []
    for more in (STORED, 9 * STORED):
        await store_games(stack, more)
        busy = sum([await play(SocketMatch, stack.url, moves.GAMES) for _ in range(5)], Timing([]))
        found.append((busy, await probe(stack.url)))
    (few_busy, few), (many_busy, many) = found
    judge(
        f"{10 * STORED} / {STORED} stored games, moves a second",
        many_busy.rate / few_busy.rate,
        at_least=0.8,
    )
    judge("the same, p50 alone", many.p50 / few.p50, at_most=1.2)
    judge("the same, p99 alone", many.p99 / few.p99, at_most=1.2)


ON_EACH_STACK = {
    "throughput": moves.throughput,
    "ai-reply": moves.ai_reply,
    "rival": beside_rival,
    "processor": moves.processor_time,
    "stored-games": more_games,
    "idle-crowd": crowds.idle_crowd,
    "spectators": crowds.spectators,
}
EMBEDDED_ONLY = {"busy-ai": crowds.busy_ai, "flood": crowds.flood}


async def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    parser.add_argument("--only", nargs="+", choices=[*ON_EACH_STACK, *EMBEDDED_ONLY])
    parser.add_argument("--stack", choices=["embedded", "production"])
    arguments = parser.parse_args()
    wanted = arguments.only or [*ON_EACH_STACK, *EMBEDDED_ONLY]
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))

    if parts := [part for name, part in ON_EACH_STACK.items() if name in wanted]:
        for name in [arguments.stack] if arguments.stack else ["embedded", "production"]:
            with getattr(stacks, name)() as stack:
                print(stack.name)
                for part in parts:
                    await part(stack)
    for name, part in EMBEDDED_ONLY.items():
        if name in wanted:
            print(f"embedded: {name}")
            await part()


uvloop.run(main())
