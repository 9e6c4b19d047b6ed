"""How a model beginner fares against the two weakest levels, on each side."""

from collections import Counter

from benchmarks.ai.games import CLASSICS, beginner, level, points
from engine import Game, Side


def run(games: int = 50) -> None:
    for ai_level in (0, 1):
        for ruleset in CLASSICS:
            for side in Side:
                tally = Counter(
                    points(Game.start(ruleset), side, beginner(seed), level(ai_level, seed))
                    for seed in range(games)
                )
                print(
                    f"{ruleset.id}, a beginner's {side}s against level {ai_level}: "
                    f"{tally[1]} won, {tally[0.5]} drawn, {tally[0]} lost"
                )
