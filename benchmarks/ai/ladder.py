"""Each level against the one below it, over both sides."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from benchmarks.ai.games import Player, level, points, square_solution
from engine import AADU_PULI, BAGH_BAKRI, GOAT, TIGER, Game, Ruleset
from engine.solution import Solution

Seeded = Callable[[int], Player]

PURPLE = BAGH_BAKRI.with_purple("a1 b2 c3 d4 e5")


def run(games: int = 40) -> None:
    for ai_level in range(2, 9):
        step(BAGH_BAKRI, ai_level, games if ai_level < 7 else games // 4, square_solution())
    for ruleset in (AADU_PULI, PURPLE):
        for ai_level in range(2, 6):
            step(ruleset, ai_level, games * 3 // 4)


def step(ruleset: Ruleset, ai_level: int, games: int, solution: Solution | None = None) -> None:
    name = f"{ruleset.id}, level {ai_level} against {ai_level - 1}"
    upper, lower = partial(level, ai_level, solution=solution), partial(level, ai_level - 1)
    duel(name, ruleset, upper, lower, games)


def duel(name: str, ruleset: Ruleset, player: Seeded, rival: Seeded, games: int) -> None:
    tally = Counter(
        points(Game.start(ruleset), side, player(seed), rival(seed + games))
        for seed in range(games // 2)
        for side in (GOAT, TIGER)
    )
    share = (tally[1] + tally[0.5] / 2) / tally.total()
    print(f"{name}: {share:.0%} ({tally[1]} won, {tally[0.5]} drawn, {tally[0]} lost)")
