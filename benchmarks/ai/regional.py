"""The regional games: each level against the one below it, and a strong level against itself."""

from collections import Counter
from functools import partial
from statistics import median

from benchmarks.ai.games import level, play_out
from benchmarks.ai.ladder import duel
from engine import GOAT, TIGER, Game, Ruleset
from engine.regional_rulesets import REGIONAL_RULESETS


def run(games: int = 200) -> None:
    for ruleset in REGIONAL_RULESETS:
        for ai_level in range(2, 7):
            name = f"{ruleset.id}, level {ai_level} against {ai_level - 1}"
            upper, lower = partial(level, ai_level), partial(level, ai_level - 1)
            duel(name, ruleset, upper, lower, games if ai_level < 6 else games // 5)
        self_play(ruleset, 6, games // 10)


def self_play(ruleset: Ruleset, ai_level: int, games: int) -> None:
    ends = []
    for seed in range(games):
        players = {GOAT: level(ai_level, seed), TIGER: level(ai_level, seed + games)}
        *_, end = play_out(Game.start(ruleset), players)
        ends.append(end)
    winners = Counter(end.result.winner for end in ends if end.result)
    print(
        f"{ruleset.id}, level {ai_level} against itself: goats won {winners[GOAT]}, "
        f"{winners[None]} drawn, tigers won {winners[TIGER]}; median "
        f"{median(len(end.moves) for end in ends):.0f} plies and "
        f"{median(end.position.goats_killed for end in ends):.0f} kills"
    )
