"""Whether a remembered game can be repeated against the same level under another seed."""

from benchmarks.ai.games import CLASSICS, level
from engine import Game, Ruleset, Side

MOST_MOVES = 15


def run() -> None:
    for ai_level in range(1, 8):
        seeds = range(1, {6: 16, 7: 5}.get(ai_level, 51))
        lengths = [
            length
            for ruleset in CLASSICS
            for side in Side
            for length in moves_repeated(ruleset, side, ai_level, seeds)
        ]
        print(
            f"Level {ai_level}: {lengths.count(MOST_MOVES)} of {len(lengths)} tries repeated its "
            f"first {MOST_MOVES} moves. The longest repeated {max(lengths)}."
        )


def moves_repeated(ruleset: Ruleset, side: Side, ai_level: int, seeds: range) -> list[int]:
    """For each seed, how many of the level's moves are those of seed 0 before one differs."""
    players = {side: level(ai_level, 0), side.opponent: level(4, 0)}
    game, following, repeated = Game.start(ruleset), list(seeds), dict.fromkeys(seeds, 0)
    while following and game.result is None and max(repeated.values()) < MOST_MOVES:
        move = players[game.position.turn](game)
        if game.position.turn is side:
            following = [seed for seed in following if level(ai_level, seed)(game) == move]
            for seed in following:
                repeated[seed] += 1
        game = game.play(move)
    return list(repeated.values())
