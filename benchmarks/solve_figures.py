"""Prints what a solution shows, and holds the square board's to a separate solver's figures.

python -m benchmarks.solve_figures [RULESET [GOATS]]
"""

import argparse
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from engine import BAGH_BAKRI, BAGH_CHAL, RULESETS, Position, Ruleset
from engine.data_folder import data_folder
from engine.solution import Solution, Solutions, solution_key
from engine.solution.layout import Layout
from engine.solution.table import Table

# By kills: wins, draws and losses with goats to move, then with tigers to move.
SQUARE_SLIDING = [
    [30_609, 2_812, 60, 146, 9_468, 23_867],
    [252_381, 80_706, 88, 6_452, 197_537, 129_186],
    [882_523, 1_199_231, 23_941, 465_721, 1_353_969, 286_005],
    [1_315_111, 6_226_358, 1_928_496, 6_260_219, 2_918_104, 291_642],
    [913_153, 8_045_787, 23_229_230, 30_469_634, 1_569_409, 149_127],
]
SQUARE_LONGEST_WIN = 137
SQUARE_OPENINGS = {BAGH_CHAL.id: {"draw": 21}, BAGH_BAKRI.id: {"draw": 2_895, "tiger": 3_090}}

Array = NDArray[np.integer]


def sliding_figures(table: Table) -> tuple[list[list[int]], int]:
    """The sliding phase's counts up to symmetry, and the plies of its longest forced win."""
    layout = table.layout
    kills = np.bitwise_count(layout.empties) - layout.empty_counts[0]
    counts, longest = np.zeros((layout.kills_to_win, 6), np.int64), 0
    for arrangement, order in enumerate(table.orders):
        first = arrangement * layout.blocks_per_arrangement
        blocks = map(table.file.block, range(first, first + layout.sliding_blocks))
        tigers = np.frombuffer(b"".join(blocks), np.uint8).astype(np.int16)
        distinct = _distinct(table, order)
        for column, codes in ((0, _goats_to_move(table, order, tigers)), (3, tigers)):
            outcome = np.where(codes == 0, 1, 2 * (codes & 1))
            cells = (6 * kills + column + outcome)[distinct]
            counts += np.bincount(cells, minlength=counts.size).reshape(counts.shape)
            longest = max(longest, int(codes[outcome == 0].max(initial=0)) - 1)
    return counts.tolist(), longest


def _goats_to_move(table: Table, order: list[int], tigers: Array) -> Array:
    """A score orders a goat's moves: quick wins, slow wins, draws, slow losses, quick losses."""
    score = np.where(tigers & 1, 1000 - tigers, np.where(tigers == 0, 500, tigers))
    best = np.zeros_like(score)
    for origin, point in enumerate(order):
        for target, other in enumerate(order):
            if table.ruleset.board.neighbours[point] >> other & 1:
                before, after = _slide(table.layout, origin, target)
                best[before] = np.maximum(best[before], score[after])
    return np.where(best > 500, 1001 - best, np.where(best == 500, 0, best + 1))


@cache
def _slide(layout: Layout, origin: int, target: int) -> tuple[Array, Array]:
    both = 1 << origin | 1 << target
    before = np.flatnonzero(layout.empties & both == 1 << target)
    return before, layout.ranks[layout.empties[before] ^ both]


def _distinct(table: Table, order: list[int]) -> NDArray[np.bool_]:
    """One of each set of positions that the arrangement's own symmetries make alike."""
    empties = table.layout.empties
    distinct = np.ones(len(empties), np.bool_)
    for symmetry in table.symmetries[1:]:
        if {symmetry[point] for point in order} == set(order):
            moved = [order.index(symmetry[point]) for point in order]
            distinct &= empties <= sum((empties >> bit & 1) << to for bit, to in enumerate(moved))
    return distinct


def openings(solution: Solution, ruleset: Ruleset) -> dict[tuple[str, ...], str]:
    """The outcome of each set of points that the opening goats may take."""
    start, outcomes = Position.start(ruleset), {}
    for moves in combinations(start.legal_moves(), ruleset.opening_goats):
        position = start
        for move in moves:
            position = position.after(move)
        outcomes[tuple(map(str, moves))] = str(solution.value(position).winner or "draw")
    return outcomes


def _print_openings_by_place(ruleset: Ruleset, outcomes: dict[tuple[str, ...], str]) -> None:
    edge = [point for point in ruleset.board.points if {point.x, point.y} & {0, 1}]
    middles = [point for point in edge if 0.5 in (point.x, point.y)]
    for place, points in (("the edge", edge), ("the middles of edges", middles)):
        names = {point.name for point in points}
        for goats in range(ruleset.opening_goats + 1):
            ends = Counter(end for taken, end in outcomes.items() if len(names & {*taken}) == goats)
            print(f"  {goats} on {place}: {dict(sorted(ends.items()))}")


def main(ruleset: Ruleset) -> int:
    solution = Solutions(data_folder()).find(ruleset)
    if solution is None:
        sys.exit(f"Run `baghbakri solve --ruleset {ruleset.id} --goats {ruleset.goats}` first.")
    counts, longest = sliding_figures(solution.table)
    print("| kills | goats win | draw | lose | tigers win | draw | lose |")
    for kills, row in enumerate(counts):
        print(f"| {kills} | {' | '.join(f'{count:,}' for count in row)} |")
    print(f"{sum(map(sum, counts)):,} sliding positions; the longest win takes {longest} plies.")

    square = solution.key == solution_key(BAGH_CHAL)
    totals = {}
    for each in (BAGH_CHAL, BAGH_BAKRI) if square else (ruleset,):
        outcomes = openings(solution, each)
        totals[each.id] = dict(Counter(outcomes.values()))
        start = solution.value(Position.start(each)).winner or "draw"
        print(f"{each.id}: {start}. Openings: {totals[each.id]}")
        if each.opening_goats > 1:
            _print_openings_by_place(each, outcomes)
    if not square:
        return 0
    agrees = (counts, longest, totals) == (SQUARE_SLIDING, SQUARE_LONGEST_WIN, SQUARE_OPENINGS)
    print("Every figure agrees with the reference." if agrees else "THE REFERENCE DIFFERS.")
    return 0 if agrees else 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", nargs="?", choices=RULESETS, default=BAGH_BAKRI.id)
    parser.add_argument("goats", nargs="?", type=int, help="default: the ruleset's own")
    arguments = parser.parse_args()
    chosen = RULESETS[arguments.ruleset]
    sys.exit(main(replace(chosen, goats=arguments.goats or chosen.goats)))
