"""Remembers positions that were searched before, and notices those that stood before."""

from engine.search.kernels.bits import wrapping_product
from engine.search.kernels.compiling import kernel
from engine.search.kernels.layout import State, Table, Work
from engine.search.scores import DECISIVE

AT_LEAST, AT_MOST = 1, 2
"""What a stored score says of the true one. An exact score is both."""


@kernel
def _scramble(bits: int) -> int:
    bits = wrapping_product(bits ^ bits >> 31 & 0x1FFFFFFFF, 0x2545F4914F6CDD1D)
    return bits ^ bits >> 32 & 0xFFFFFFFF


@kernel
def key_of(state: State) -> int:
    counts = state.chain << 16 | state.shed << 8 | state.killed << 1 | state.tigers_turn
    counts ^= _scramble(state.stacks)
    return _scramble(_scramble(_scramble(state.tigers) ^ state.goats) ^ counts)


@kernel
def is_repeated(work: Work, ply: int, quiet_plies: int) -> bool:
    """Whether the line's newest position stood twice before in the game, or once in the line.

    A side that chose to come back once within the line can come back again.
    """
    here = work.earlier + ply
    first = 0 if quiet_plies >= ply else here - quiet_plies
    for index in range(first, here):  # noqa: SIM110 (Numba has no generator expressions)
        if work.keys[index] == work.keys[here]:
            return True
    return False


@kernel
def recall(table: Table, key: int, ply: int) -> tuple[int, int, int, int]:
    """The move, depth, bound and score stored for a position. All are 0 if nothing is."""
    row = key & len(table) - 1
    entry = table[row, 1] if table[row, 0] == key else 0
    score = entry >> 32
    if abs(score) > DECISIVE:
        score -= ply if score > 0 else -ply
    return entry & 0x3FFFF, entry >> 18 & 0xFF, entry >> 26 & 3, score


@kernel
def remember(
    table: Table, key: int, ply: int, move: int, depth: int, bound: int, score: int
) -> None:
    # A win's length is stored from its position, which may be met again at another ply.
    if abs(score) > DECISIVE:
        score += ply if score > 0 else -ply
    row = key & len(table) - 1
    table[row, 0] = key
    table[row, 1] = move | depth << 18 | bound << 26 | score << 32
