"""Moves a second beside another checkout, such as the last release's, in this environment."""

import argparse
from functools import partial
from pathlib import Path

import uvloop

from benchmarks.load import stacks
from benchmarks.load.figures import alternately, judge, show
from benchmarks.load.matches import HttpMatch, SocketMatch, play

GAMES = 16


async def compare(stack, other, rounds):
    with stack() as ours, stack(checkout=other) as theirs:
        print(ours.name)
        for each in (ours, theirs):
            await play(HttpMatch, each.url, 4)
        for kind, name in ((HttpMatch, "over HTTP"), (SocketMatch, "over sockets")):
            here, there = await alternately(
                *(partial(play, kind, each.url, GAMES) for each in (ours, theirs)), rounds=rounds
            )
            show(f"{name}, here", here)
            show(f"{name}, in {other.name}", there)
            judge(f"{name}, here / there", here.rate / there.rate, at_least=0.9)


async def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load.against")
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--stack", choices=["embedded", "production"])
    arguments = parser.parse_args()
    for name in [arguments.stack] if arguments.stack else ["embedded", "production"]:
        await compare(getattr(stacks, name), arguments.checkout.resolve(), arguments.rounds)


uvloop.run(main())
