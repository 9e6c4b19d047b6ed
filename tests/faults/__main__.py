import argparse
import asyncio
import sys
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path

from tests import faults
from tests.faults import deployments
from tests.faults.audit import read_back
from tests.faults.checks import findings, turns_across_outages
from tests.faults.plants import PLANTS, plant
from tests.faults.run import LONG, SHORT, play_through_faults
from tests.faults.tables import KINDS
from tests.support.processes import Missing

say = partial(print, flush=True)


def main():
    parser = argparse.ArgumentParser(prog="scripts/faults", description=faults.__doc__)
    parser.add_argument("--short", action="store_true", help="the form that the tests run")
    parser.add_argument("--games", type=int, help=f"games at once (default: {LONG.games})")
    parser.add_argument("--rounds", type=int, default=1, help="times to go through the faults")
    parser.add_argument("--embedded", action="store_true", help="try the one-process server")
    parser.add_argument("--plant", choices=PLANTS, help="do this damage, which a check must find")
    parser.add_argument("--logs", type=Path, metavar="FOLDER", help="keep the servers' logs there")
    arguments = parser.parse_args()
    form = replace(SHORT if arguments.short else LONG, rounds=max(1, arguments.rounds))
    if arguments.games is not None:
        if arguments.games < len(KINDS):
            parser.error(f"--games must be at least {len(KINDS)}, one of each kind")
        form = replace(form, games=arguments.games)

    deploy = deployments.embedded if arguments.embedded else deployments.production
    # A plant damages rows, which packing would have taken away.
    with deploy(packs=not arguments.plant) as deployment:
        say(f"The server is up. Starting {form.games} games.")
        records = asyncio.run(play_through_faults(deployment, form, say))
        if arguments.plant:
            plant(arguments.plant, deployment, records)
        stored = asyncio.run(read_back(deployment.urls, records))
        if arguments.logs:
            arguments.logs.mkdir(parents=True, exist_ok=True)
            for number, process in enumerate(deployment.processes):
                (arguments.logs / f"{number}-{process.command[3]}.log").write_text(process.output)
    _say_what_happened(records, stored)
    return _say_verdicts(findings(records, stored))


def _say_what_happened(records, stored):
    games = [game.snapshot for game in stored.games.values()]
    endings = Counter(game["result"]["reason"] for game in games if game["result"])
    figures = {
        "games": len(games),
        "against the AI": sum(game["kind"] == "ai" for game in games),
        "with a clock": sum(game["clock"] is not None for game in games),
        "rated": sum(game["rated"] for game in games),
        **{f"ended by {reason}": number for reason, number in endings.most_common()},
        "turns across an outage": len(list(turns_across_outages(records, stored))),
        "tournaments": len(stored.tournaments),
        "moves acknowledged": len(records.acknowledged),
        "messages acknowledged": len(records.chat.said),
        "puzzles attempted": len(records.solving.attempted),
        "listeners": len(records.heard),
        "events heard": sum(len(heard.events) for heard in records.heard),
        **records.counts,
    }
    say()
    for name, number in figures.items():
        say(f"{number:8,} {name}")
    say()


def _say_verdicts(found):
    for check, wrongs in found.items():
        say(f"{'FAILED' if wrongs else 'ok':>8} {check.replace('_', ' ')}")
        for wrong in wrongs[:5]:
            say(f"           {wrong}")
        if len(wrongs) > 5:
            say(f"           and {len(wrongs) - 5} more")
    return int(any(found.values()))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Missing as missing:
        sys.exit(str(missing))
    except KeyboardInterrupt:
        sys.exit(130)
