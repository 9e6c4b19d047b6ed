"""The engine of the `baghchal` package, as a player of our games."""

from collections import Counter
from contextlib import chdir
from copy import deepcopy
from itertools import cycle
from typing import Any

from engine import GOAT, TIGER, Game, Move
from engine.records.baghchal import write_baghchal_move

with chdir("."):  # Importing the peer changes the working folder; this changes it back.
    from baghchal.engine import Engine
    from baghchal.env import Board

DEPTH = 4


def board_of(game: Game) -> Any:
    """The peer's board after a `bagh-chal` game's moves."""
    board = Board()
    for move, side in zip(game.moves, cycle([GOAT, TIGER])):
        board.safe_move(write_baghchal_move(move, side))
    # It counts repetitions without the side to move, and won't play on in what it calls a draw.
    board.fen_count = Counter({fen: min(times, 2) for fen, times in board.fen_count.items()})
    # It copies its whole board at every node, so a record that it never reads would slow it.
    board.pgn, board.moves, board.fen_history = "", [], []
    return board


def reply(game: Game, board: Any) -> Move:
    chosen, _ = Engine(DEPTH).get_best_move(board)
    legal = {write_baghchal_move(move, game.position.turn): move for move in game.legal_moves()}
    # It answers 0 when it sees a forced loss.
    return legal[chosen] if chosen else game.legal_moves()[0]


def play(game: Game) -> Move:
    return reply(game, board_of(game))


def perft(board: Any, depth: int) -> int:
    if board.is_game_over():
        return 0
    if depth == 1:
        return len(board.possible_moves())
    total = 0
    for move in board.possible_moves():
        child = deepcopy(board)
        child.safe_move(move)
        total += perft(child, depth - 1)
    return total
