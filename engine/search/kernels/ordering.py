"""Guesses which moves are best, since alpha-beta cuts most when it meets those first."""

from engine.search.kernels.compiling import kernel
from engine.search.kernels.layout import NOWHERE, Rules, State, Work
from engine.search.kernels.moves import after_goat, empty_points, jumpable

HISTORY_LIMIT = 1 << 14
KILLER = 1 << 15
KILL = 1 << 17
REMEMBERED = 1 << 19
LOSES_A_GOAT = -(1 << 17)


@kernel
def prioritise(
    rules: Rules, work: Work, state: State, ply: int, listed: int, remembered: int
) -> None:
    for index in range(listed):
        move = work.moves[ply, index]
        priority = work.history[state.tigers_turn, move & 0xFFF]
        if move == remembered:
            priority += REMEMBERED
        elif move == work.killers[ply]:
            priority += KILLER
        if not state.tigers_turn:
            child = after_goat(rules, state, move)
            if jumpable(rules, child.tigers, empty_points(rules, child)) & child.goats:
                priority += LOSES_A_GOAT
        elif move >> 12 != NOWHERE:
            priority += KILL
        work.priorities[ply, index] = priority


@kernel
def bring_forward(work: Work, ply: int, index: int, listed: int) -> None:
    """Swap the most promising of the untried moves to this index."""
    moves, priorities = work.moves, work.priorities
    best = index
    for other in range(index + 1, listed):
        if priorities[ply, other] > priorities[ply, best]:
            best = other
    moves[ply, index], moves[ply, best] = moves[ply, best], moves[ply, index]
    priorities[ply, index], priorities[ply, best] = priorities[ply, best], priorities[ply, index]


@kernel
def reward(work: Work, state: State, ply: int, index: int, depth: int) -> None:
    """Credit the move that caused a cut-off, at the cost of those tried before it."""
    work.killers[ply] = work.moves[ply, index]
    size = min(16 * depth * depth, 2048)
    for tried in range(index + 1):
        slot = work.moves[ply, tried] & 0xFFF
        decay = work.history[state.tigers_turn, slot] * size // HISTORY_LIMIT
        work.history[state.tigers_turn, slot] += (size if tried == index else -size) - decay
