"""Lets the engine of the `baghchal` package play here.

pip install baghchal
BAGHBAKRI_TOKEN=... python baghchal_bot.py [URL]
"""

import os
import random
import sys
from collections import Counter

from baghchal.engine import Engine
from baghchal.env import Board

from baghbakri_client import Bot

DEPTH = int(os.environ.get("BAGHCHAL_DEPTH", "3"))
START = "T3T/5/5/5/T3T g 20 0"


def their_move(move, letter):
    """c2 is G23 and a1xc1 is Bx1113: the side, then each point as its row and its column."""
    points = move.replace("x", "-").split("-")
    digits = "".join(f"{row}{'abcde'.index(column) + 1}" for column, row in points)
    return letter + ("x" if "x" in move else "") + digits


def choose_move(game):
    # The account may have started a game that the package can't follow.
    if (game["ruleset"], game["start_position"]) != ("bagh-chal", START):
        return random.choice(game["legal_moves"])
    board = Board()
    for move in game["moves"]:
        board.safe_move(their_move(move, board.next_turn))
    if board.check_draw():
        # The package ignores the side to move, so it sees a repetition earlier than the server.
        board.fen_count = Counter([board.fen.split()[0]])

    ours = {their_move(move, board.next_turn): move for move in game["legal_moves"]}
    # It gives 0 for a move when all moves lose. Looking less far finds the one that lasts longest.
    for depth in range(DEPTH, 0, -1):
        best, _ = Engine(depth).get_best_move(board)
        if best:
            return ours[best]
    return game["legal_moves"][0]


def accepts(challenge):
    return True if challenge["ruleset"] == "bagh-chal" else "ruleset"


if __name__ == "__main__":
    url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
    token = os.environ.get("BAGHBAKRI_TOKEN") or sys.exit("Set BAGHBAKRI_TOKEN to the bot's token.")
    Bot(choose_move, url, token, accepts=accepts).run()
