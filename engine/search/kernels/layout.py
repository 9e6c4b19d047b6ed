"""The data that Python and the kernels share.

NumPy records hold it, because a kernel receives a record as one pointer and reads it by name.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

MAX_POINTS = 62
MAX_MOVES = 256
MAX_DIRECTIONS = 32
MAX_PLY = 64
MAX_EARLIER = 256
FEATURE_NAMES = (
    "constant", "kills", "threat", "double_threat", "tiger_slides", "trapped", "trapped_squared",
    "cramped", "territory", "sheltered", "any_sheltered", "sheltered_unpinned", "spare_goat_moves",
    "exposed_goats", "open_lines", "blocked_jumps", "jump_lines", "tigers_together",
    "tigers_on_crossings", "goats_on_crossings", "safe_placements", "unexposed_points",
    "frontier_goats", "goats_in_havens",
)  # fmt: skip
FEATURES = len(FEATURE_NAMES)
STAGES = 6
KILL_COUNTS = 5
CELLS = STAGES * KILL_COUNTS * 2
"""Each stage, number of kills and side to move has weights of its own."""
UNITS = 64

NOWHERE = 63
"""The origin of a placement. A move is `target | origin << 6 | killed << 12`."""

STOP_MOVE = NOWHERE | NOWHERE << 6 | NOWHERE << 12
NO_MOVE = -1


class State(NamedTuple):
    """A `Position` without its ruleset. `tigers_turn` is 0 or 1.

    `stacks` has a byte for each point where a stack can stand: the goats there beyond the first.
    `chain` is the jump just made while its tiger may jump again, or else 0.
    """

    tigers: int
    goats: int
    shed: int
    killed: int
    tigers_turn: int
    stacks: int
    chain: int


Rules: TypeAlias = Any
RULES = np.dtype(
    [
        ("points", "i8"),
        ("kills_to_win", "i8"),
        ("no_progress_plies", "i8"),
        # Goats move again while the shed holds more than this.
        ("shed_after_opening", "i8"),
        ("chains", "i8"),
        ("stack_points", "i8"),
        ("restack_points", "i8"),
        # What one more goat on each point adds to `State.stacks`.
        ("stack_units", "i8", NOWHERE + 1),
        ("neighbours", "i8", MAX_POINTS),
        # Steps, grouped by the distance between their bits so that a shift takes a whole group:
        # the distance, and the set of lower ends.
        ("step_directions", "i8"),
        ("steps", "i8", (MAX_DIRECTIONS, 2)),
        # Jumps likewise: the distances down and up from the middle, and the set of middles.
        ("jump_directions", "i8"),
        ("jumps", "i8", (MAX_DIRECTIONS, 3)),
        # The points with more than four neighbours, and those that no tiger can jump over.
        ("crossings", "i8"),
        ("havens", "i8"),
        ("weights", "i4", (CELLS, FEATURES)),
        # The square board's network. Pieces enter a row at a time, by the row's five bits.
        ("has_network", "i8"),
        ("unit_biases", "i2", (CELLS, UNITS)),
        ("from_features", "i2", (FEATURES, UNITS)),
        ("from_tigers", "i2", (5, 32, UNITS)),
        ("from_goats", "i2", (5, 32, UNITS)),
        ("from_units", "i2", (CELLS, UNITS)),
    ],
    align=True,
)

Work: TypeAlias = Any
WORK = np.dtype(
    [
        # What to do.
        ("max_depth", "i8"),
        ("max_nodes", "i8"),
        ("selective", "i8"),
        ("score_all", "i8"),
        ("kills_only", "i8"),
        ("draw_scores", "i8", 2),
        ("out_of_time", "i8"),
        # Keys of the positions that stood twice in the game, then of the line being searched.
        ("earlier", "i8"),
        ("keys", "i8", MAX_EARLIER + MAX_PLY + 1),
        # The moves to choose from. `ranking` lists their indices, best first.
        ("candidates", "i8"),
        ("candidate_moves", "i4", MAX_MOVES),
        ("bonuses", "i4", MAX_MOVES),
        ("scores", "i4", MAX_MOVES),
        ("ranking", "i4", MAX_MOVES),
        ("candidate_lines", "i4", (MAX_MOVES, MAX_PLY + 1)),
        # What was found, best first. Each line starts with its candidate.
        ("found_scores", "i4", MAX_MOVES),
        ("found_lines", "i4", (MAX_MOVES, MAX_PLY + 1)),
        ("depth", "i8"),
        ("nodes", "i8"),
        ("stopped", "i8"),
        # Scratch space, mostly by ply. Lines end with NO_MOVE.
        ("moves", "i4", (MAX_PLY + 1, MAX_MOVES)),
        ("priorities", "i4", (MAX_PLY + 1, MAX_MOVES)),
        ("lines", "i4", (MAX_PLY + 2, MAX_PLY + 1)),
        ("killers", "i4", MAX_PLY + 1),
        ("history", "i4", (2, 1 << 12)),
        ("features", "i4", FEATURES),
    ],
    align=True,
)

Table: TypeAlias = Any
"""The transposition table: a power of two of rows, each a key and a packed entry."""
