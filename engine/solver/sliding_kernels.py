"""Retrograde analysis of the sliding phase, a ply at a time.

Arrays have a row for each arrangement, and a column for each subset in `empties`. `moves_left`
counts a position's moves that are not yet known to lose, and is 0 once it is decided. A frontier
has a bit for each position that was decided at one distance. A call writes only its own
arrangement's rows, so threads need no locks.
"""

from engine.solver.kernel import Array, kernel, lowest_bit, unsigned

# The columns of a tiger's move. From ORIGINAL_BITS on, they invert `TigerMove.bits`.
LEADS_TO, EMPTY_AFTER, OVER, ORIGINAL_BITS = range(4)


@kernel
def count_moves(empties: Array, patterns: Array, counts: Array) -> None:
    """Count the (points, those of them that must be empty) patterns that each position fits."""
    for pattern in range(len(patterns)):
        points, empty = patterns[pattern, 0], patterns[pattern, 1]
        for rank in range(len(empties)):
            counts[rank] += empties[rank] & points == empty


@kernel
def undo_goat_moves(
    empties: Array,
    ranks: Array,
    neighbours: Array,
    frontier: Array,
    frontier_is_lost: bool,
    moves_left: Array,
    decided: Array,
) -> int:
    """Mark in `decided` the goats-to-move positions that one arrangement's frontier decides."""
    one, found = unsigned(1), 0
    for word in range(len(frontier)):
        members = frontier[word]
        while members:
            empty = unsigned(empties[unsigned(word * 64) + lowest_bit(members)])
            members &= members - one
            origins = empty
            while origins:
                origin = lowest_bit(origins)
                origins &= origins - one
                targets = neighbours[origin] & ~empty
                while targets:
                    rank = unsigned(ranks[empty ^ one << origin ^ one << lowest_bit(targets)])
                    targets &= targets - one
                    left = moves_left[rank]
                    if left == 1 or (left and frontier_is_lost):
                        moves_left[rank] = 0
                        decided[rank >> unsigned(6)] |= one << (rank & unsigned(63))
                        found += 1
                    elif left:
                        moves_left[rank] = left - 1
    return found


@kernel
def undo_tiger_moves(
    empties: Array,
    ranks: Array,
    moves: Array,
    frontiers: Array,
    frontier_sizes: Array,
    first_with_a_kill: int,
    code: int,
    moves_left: Array,
    decided: Array,
    codes: Array,
) -> int:
    """Give `code` to one arrangement's tigers-to-move positions that the frontiers decide."""
    one, found = unsigned(1), 0
    frontier_is_lost = code % 2 == 0
    for number in range(len(moves)):
        leads_to, empty_after = moves[number, LEADS_TO], moves[number, EMPTY_AFTER]
        over = moves[number, OVER]
        if not frontier_sizes[leads_to]:
            continue
        for word in range(frontiers.shape[1]):
            members = frontiers[leads_to, word]
            while members:
                after = unsigned(word * 64) + lowest_bit(members)
                members &= members - one
                points = unsigned(empties[after])
                if points & empty_after != empty_after:
                    continue
                if over and after < unsigned(first_with_a_kill):
                    continue
                empty = over
                while points:
                    empty ^= moves[number, unsigned(ORIGINAL_BITS) + lowest_bit(points)]
                    points &= points - one
                rank = unsigned(ranks[empty])
                left = moves_left[rank]
                if left == 1 or (left and frontier_is_lost):
                    moves_left[rank] = 0
                    codes[rank] = code
                    decided[rank >> unsigned(6)] |= one << (rank & unsigned(63))
                    found += 1
                elif left:
                    moves_left[rank] = left - 1
    return found
