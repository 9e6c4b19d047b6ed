"""Fits the evaluation to the square board's solution, and rewrites engine/search/weights.json.

New weights change the moves that a seed gives, so games recorded against a level stop replaying.
"""

import argparse
from pathlib import Path

import numpy as np

from benchmarks.ai.games import square_solution
from benchmarks.ai.tuning.general import fit_general
from benchmarks.ai.tuning.network import fit_network
from benchmarks.ai.tuning.samples import Samples, play_rows
from benchmarks.ai.tuning.self_play import adapt
from engine.search import weights

parser = argparse.ArgumentParser(prog="python -m benchmarks.ai.tuning", description=__doc__)
parser.add_argument("--games", type=int, default=4000, help="to play (default: %(default)s)")
parser.add_argument("--epochs", type=int, default=16, help="default: %(default)s")
parser.add_argument("--keep", type=Path, metavar="FILE.npy", help="add to the positions kept here")
arguments = parser.parse_args()

kept = arguments.keep and arguments.keep.exists()
rows = np.load(arguments.keep) if kept else np.zeros((0, 6), np.int64)
rows = np.concatenate([rows, play_rows(square_solution(), arguments.games, seed=len(rows))])
if arguments.keep:
    np.save(arguments.keep, rows)
samples = Samples.from_rows(rows)
general = adapt(fit_general(samples))
weights.save({"general": general, "square": fit_network(samples, arguments.epochs)})
print(f"Fitted {len(samples.cells):,} positions, and wrote {weights.FILE}.")
