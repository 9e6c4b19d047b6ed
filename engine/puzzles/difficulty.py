"""A puzzle's first rating, from which AI levels solve it."""

from engine.game import Game
from engine.puzzles.puzzle import Puzzle
from engine.search.player import choose_move
from engine.search.strengths import RATINGS

AI_LEVELS = range(1, 7)
SEEDS = range(3)
_CANDIDATES = range(600, 3000, 10)


def beginner_finds(puzzle: Puzzle) -> bool:
    """Whether level 1 starts with a right move, with any of the seeds."""
    tries = (choose_move(Game(puzzle.position), 1, seed=seed).move for seed in SEEDS)
    return any(str(move) in puzzle.first_step["right"] for move in tries)


def first_rating(puzzle: Puzzle) -> int:
    """The rating against which the levels are expected to score what they do."""
    strengths = [RATINGS[puzzle.position.ruleset.id][level] for level in AI_LEVELS]
    solved = sum(_solves(puzzle, level, seed) for level in AI_LEVELS for seed in SEEDS)

    def surprise(rating: int) -> float:
        expected = sum(1 / (1 + 10 ** ((rating - strength) / 400)) for strength in strengths)
        return abs(expected * len(SEEDS) - max(solved, 0.5))

    return min(_CANDIDATES, key=surprise)


def _solves(puzzle: Puzzle, ai_level: int, seed: int) -> bool:
    position, step = puzzle.position, puzzle.first_step
    while (move := str(choose_move(Game(position), ai_level, seed=seed).move)) in step["right"]:
        if (sequel := step["right"][move]) is None:
            return True
        position, step = position.play(move).play(sequel["reply"]), sequel["step"]
    return False
