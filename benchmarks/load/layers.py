"""Moves a second over sockets on our channel layer, and on `channels_redis.pubsub`."""

import argparse
import tempfile
from contextlib import ExitStack
from statistics import median

import psutil
import uvloop

from benchmarks.load.figures import Timing, show
from benchmarks.load.matches import SocketMatch, play
from tests.support.processes import Postgres, Redis, Web, running, site_environment

GAMES = 16
SETTINGS = {
    "ours": "benchmarks.load.bare.settings",
    "channels_redis": "benchmarks.load.bare.channels_redis_settings",
}


async def compare(webs, rounds):
    for web in webs.values():
        await play(SocketMatch, web.url, 2)
    timings, spent = {name: [] for name in webs}, dict.fromkeys(webs, 0)
    for number in range(rounds):
        for name in list(webs)[:: -1 if number % 2 else 1]:
            process = psutil.Process(webs[name].popen.pid)
            spent[name] -= sum(process.cpu_times()[:2])
            timings[name].append(await play(SocketMatch, webs[name].url, GAMES))
            spent[name] += sum(process.cpu_times()[:2])
    ours, theirs = totals = [sum(each, Timing([])) for each in timings.values()]
    for name, total in zip(webs, totals, strict=True):
        show(name, f"{total}, {1000 * spent[name] / len(total.latencies):.2f} ms of CPU a move")
    ratios = sorted(b.rate / a.rate for a, b in zip(*timings.values(), strict=True))
    show("channels_redis / ours", f"{theirs.rate / ours.rate:.2f}")
    show("by round: least, median, most", f"{ratios[0]:.2f} {median(ratios):.2f} {ratios[-1]:.2f}")


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.load.layers")
    parser.add_argument("--rounds", type=int, default=8)
    rounds = parser.parse_args().rounds
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        postgres = stack.enter_context(Postgres(durable=True))
        webs = {
            name: Web(
                site_environment(
                    folder,
                    DJANGO_SETTINGS_MODULE=module,
                    DATABASE_URL=postgres.migrated_database(),
                    REDIS_URL=stack.enter_context(Redis()).url,
                )
            )
            for name, module in SETTINGS.items()
        }
        stack.enter_context(running(*webs.values()))
        uvloop.run(compare(webs, rounds))


main()
