"""What this server costs beside another checkout, such as the last release's."""

import argparse
from functools import partial
from pathlib import Path

import uvloop

from benchmarks.load import at_rest, stacks
from benchmarks.load.figures import alternately, judge, show
from benchmarks.load.matches import HttpMatch, SocketMatch, play
from gameserver.runtime.startup import allow_many_connections

GAMES = 16
AT_REST = {"storage": at_rest.storage, "idle-players": at_rest.idle_players}
PARTS = ["moves", *AT_REST]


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
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    arguments = parser.parse_args()
    allow_many_connections()
    other = arguments.checkout.resolve()
    if "moves" in arguments.only:
        for name in [arguments.stack] if arguments.stack else ["embedded", "production"]:
            await compare(getattr(stacks, name), other, arguments.rounds)
    for name, part in AT_REST.items():
        if name in arguments.only:
            await part(other)


uvloop.run(main())
