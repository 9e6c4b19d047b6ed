"""The search's speed on the classic boards, beside another checkout's, in this environment."""

import argparse
import json
import subprocess
import sys
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from statistics import median

from benchmarks.ai.games import CLASSICS, mixed_games

GAMES = 4
EVERY_NTH_PLY = 5

# Runs in each checkout, and so uses only public names.
SEARCHER = """
import json, sys, time
from engine import Game, get_ruleset, parse_position
from engine.search.searching import Limits, search, warm_up

warm_up(lambda text: None)
for line in sys.stdin:
    ruleset, position = json.loads(line)
    game, started = Game(parse_position(position, get_ruleset(ruleset))), time.process_time()
    nodes = search(game, Limits(nodes=100_000)).nodes
    print(json.dumps([nodes, time.process_time() - started]), flush=True)
"""


def timed(searcher: "subprocess.Popen[str]", ruleset: str, position: str) -> tuple[int, float]:
    assert searcher.stdin is not None
    assert searcher.stdout is not None
    print(json.dumps([ruleset, position]), file=searcher.stdin, flush=True)
    nodes, seconds = json.loads(searcher.stdout.readline())
    return nodes, seconds


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.ai.against", description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    if not (arguments.checkout / "engine").is_dir():
        parser.error(f"{arguments.checkout} holds no engine")
    with ExitStack() as stack:
        here, there = (
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, "-c", SEARCHER],
                    cwd=folder,
                    text=True,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                )
            )
            for folder in (Path(__file__).parents[2], arguments.checkout)
        )
        for ruleset in CLASSICS:
            courses = islice(mixed_games(ruleset, range(3, 6), seed=1), GAMES)
            positions = [str(game.position) for each in courses for game in each[::EVERY_NTH_PLY]]
            # Taking turns position by position exposes both to the same load.
            pairs = [
                (timed(here, ruleset.id, position), timed(there, ruleset.id, position))
                for position in positions * arguments.rounds
            ]
            same = sum(ours[0] == theirs[0] for ours, theirs in pairs)
            speed = median(ours[0] / ours[1] * theirs[1] / theirs[0] for ours, theirs in pairs)
            print(
                f"{ruleset.id}: {speed:.1%} of the other's positions a second (target 95%); "
                f"{same} of {len(pairs)} searches visited the same number"
            )


if __name__ == "__main__":
    main()
