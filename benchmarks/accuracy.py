"""Whether a review's accuracy measures skill: its mean for random play and for each AI level.

Each player meets itself, and the start of each game is reviewed with and without the solution.
Level 8 has the solution whenever the review does.
"""

import argparse
import random
from collections.abc import Iterator
from functools import cache
from itertools import islice, pairwise
from statistics import fmean, stdev

from benchmarks.ai.games import Player, level, play_out
from engine import BAGH_BAKRI, RULESETS, Game, Position, Ruleset, Side
from engine.data_folder import data_folder
from engine.review import review_game
from engine.search.levels import LEVELS, Level
from engine.solution import Solution, Solutions

PLIES = 40
RANDOM_PLAY_BELOW = 40


def random_player(seed: int) -> Player:
    chance = random.Random(seed)
    return lambda game: chance.choice(game.legal_moves())


@cache
def played(ruleset: Ruleset, who: Level | None, seed: int, solution: Solution | None) -> Game:
    player = level(who.ai_level, seed, solution=solution) if who else random_player(seed)
    *_, game = islice(play_out(Game.start(ruleset), dict.fromkeys(Side, player)), PLIES + 1)
    return game


def accuracies(
    ruleset: Ruleset, who: Level | None, games: int, solution: Solution | None
) -> Iterator[tuple[Side, float]]:
    for seed in range(games):
        game = played(ruleset, who, seed, solution if who and who.uses_solution else None)
        review = review_game(Position.start(ruleset), game.moves, solution=solution)
        yield from ((side, each) for side, each in review.accuracy.items() if each is not None)


def report(name: str, samples: list[list[float]]) -> None:
    means = list(map(fmean, samples))
    cells = (f"{fmean(each):.1f} ± {stdev(each) / len(each) ** 0.5:.1f}" for each in samples)
    print(f"| {name} | {' | '.join(cells)} |", flush=True)
    if means[0] >= RANDOM_PLAY_BELOW:
        print(f"Missed: random play should average under {RANDOM_PLAY_BELOW}.")
    for ai_level, (lower, higher) in enumerate(pairwise(means), start=1):
        if higher <= lower:
            print(f"Missed: the mean should rise at level {ai_level}.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.accuracy", description=__doc__)
    parser.add_argument("--ruleset", choices=RULESETS, default=BAGH_BAKRI.id)
    parser.add_argument("--games", type=int, default=20, help="for each player; at least 2")
    arguments = parser.parse_args()
    ruleset = RULESETS[arguments.ruleset]
    solution = Solutions(data_folder()).find(ruleset)
    if solution is None:
        raise SystemExit(f"This needs the solution: run `baghbakri solve --ruleset {ruleset.id}`.")

    print(f"| | random | {' | '.join(str(each.ai_level) for each in LEVELS)} |")
    for method, used in (("exact", solution), ("by search", None)):
        found = [list(accuracies(ruleset, who, arguments.games, used)) for who in (None, *LEVELS)]
        for side in Side:
            samples = [[percent for own, percent in each if own is side] for each in found]
            report(f"{side}s, {method}", samples)


if __name__ == "__main__":
    main()
