"""Measures the AI. The parts `errors`, `match` and `ladder` need the square board's solution."""

import argparse

from benchmarks.ai import errors, first_game, house_ratings, ladder, match, regional, speed, variety
from engine.search.searching import warm_up

PARTS = {
    "speed": speed,
    "errors": errors,
    "match": match,
    "ladder": ladder,
    "regional": regional,
    "first-game": first_game,
    "house-ratings": house_ratings,
    "variety": variety,
}

parser = argparse.ArgumentParser(prog="python -m benchmarks.ai", description=__doc__)
parser.add_argument("--only", choices=PARTS, action="append", help="default: every part")
chosen = parser.parse_args().only or PARTS
warm_up()
for name in chosen:
    PARTS[name].run()
