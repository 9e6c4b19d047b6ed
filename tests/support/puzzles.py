"""Shipped puzzles of a known shape."""

from engine.puzzles.collection import shipped_puzzles


def shipped_puzzle(*, plies, right_moves=1, side="tiger"):
    return next(
        puzzle
        for puzzle in shipped_puzzles().values()
        if (len(puzzle.solution), len(puzzle.first_step["right"])) == (plies, right_moves)
        and puzzle.position.turn == side
    )


def wrong_move(step):
    return next(iter(step["wrong"]))
