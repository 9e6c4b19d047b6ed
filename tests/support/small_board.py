"""A board small enough to solve in a test."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path

from engine import Board, Ruleset


def grid(columns, rows, *diagonals):
    letters, numbers = "abcde"[:columns], range(1, rows + 1)
    return Board.from_rows(
        [[(x / (columns - 1), y / (rows - 1)) for x in range(columns)] for y in range(rows)],
        [
            *(" ".join(f"{letter}{number}" for letter in letters) for number in numbers),
            *(" ".join(f"{letter}{number}" for number in numbers) for letter in letters),
            *diagonals,
        ],
    )


# It starts as `T2/3/2T g 5 0`, a draw. Both phases hold draws and wins for each side, and the
# longest win of the sliding phase takes 14 plies.
SMALL = Ruleset(
    id="small", name="Small", board=grid(3, 3), tigers=("a1", "c3"), goats=5, kills_to_win=2
)


@cache
def solved_folder():
    """A data folder that holds the solution of `SMALL`. Tests share it: copy it to change it."""
    from engine.solver import solve

    folder = Path(tempfile.mkdtemp(prefix="baghbakri-solved-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    solve(SMALL, folder)
    return folder
