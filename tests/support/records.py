import contextlib
import random

from engine.records import read_records


def read_one(text, ruleset=None):
    [record] = read_records(text, ruleset)
    return record


def moves_of(record):
    return " ".join(map(str, record.moves))


def baghchal_package():
    """The package changes the working directory when it is imported."""
    with contextlib.chdir("."):
        import baghchal.engine
        import baghchal.env
    return baghchal


def random_baghchal_board(seed, plies=400):
    """A game played by the real package. With odd seeds tigers spare goats, so games slide."""
    chance, board = random.Random(seed), baghchal_package().env.Board()
    while not board.is_game_over() and len(board.moves) < plies:
        moves = sorted(board.possible_moves())
        quiet = [move for move in moves if "x" not in move]
        board.move(chance.choice(quiet if quiet and seed % 2 else moves))
    return board
