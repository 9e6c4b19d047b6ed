import argparse

import uvloop

from benchmarks.load import crowds, fairness, moves, stacks
from benchmarks.load.beside_rival import beside_rival
from benchmarks.load.capacity import one_web_process_and_two
from benchmarks.load.growth import ten_times_the_games
from benchmarks.load.tournaments import standings, tournaments
from gameserver.runtime.startup import allow_many_connections

STACKS = {"embedded": stacks.embedded, "production": stacks.production}
ON_EACH_STACK = {
    "throughput": moves.throughput,
    "ai-reply": moves.ai_reply,
    "rival": beside_rival,
    "idle-crowd": crowds.idle_crowd,
    "spectators": crowds.spectators,
    "fair-moves": fairness.fair_moves,
    "fair-reviews": fairness.fair_reviews,
    "standings": standings,
    # Last, since it leaves games running.
    "tournaments": tournaments,
}
EMBEDDED_ONLY = {"busy-ai": crowds.busy_ai, "flood": crowds.flood}
PARTS = [*ON_EACH_STACK, *EMBEDDED_ONLY, "capacity", "stored-games"]


async def measure(stack_name, wanted):
    if parts := [part for name, part in ON_EACH_STACK.items() if name in wanted]:
        with STACKS[stack_name]() as stack:
            print(stack.name)
            for part in parts:
                await part(stack)
    for name, part in EMBEDDED_ONLY.items():
        if name in wanted and stack_name == "embedded":
            print(f"embedded: {name}")
            await part()
    if "capacity" in wanted and stack_name == "production":
        await one_web_process_and_two()
    if "stored-games" in wanted:
        await ten_times_the_games(STACKS[stack_name])


async def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--stack", choices=STACKS)
    arguments = parser.parse_args()
    allow_many_connections()
    for stack_name in [arguments.stack] if arguments.stack else STACKS:
        await measure(stack_name, arguments.only)


uvloop.run(main())
