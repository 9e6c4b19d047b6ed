"""A bot that takes challenges, and outlasts outages: BAGHBAKRI_TOKEN=... python bot.py [URL]"""

import os
import random
import sys

from baghbakri_client import Bot


def choose_move(game):
    """Your engine goes here."""
    kills = [move for move in game["legal_moves"] if "x" in move]
    return random.choice(kills or game["legal_moves"])


if __name__ == "__main__":
    url = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
    token = os.environ.get("BAGHBAKRI_TOKEN") or sys.exit("Set BAGHBAKRI_TOKEN to the bot's token.")
    Bot(choose_move, url, token).run()
