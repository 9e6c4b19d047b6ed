"""Solves the sliding phase, for every number of kills at once, outwards from the games' ends."""

from collections.abc import Callable
from functools import partial
from math import comb

import numpy as np

from engine.board import indices
from engine.solution.layout import LONGEST_CODE, Layout
from engine.solver import sliding_kernels as kernels
from engine.solver.arrangements import Arrangements
from engine.solver.kernel import Array
from engine.solver.workers import Workers


class _Frontier:
    """One side's positions at one distance from the end."""

    def __init__(self, arrangements: int, positions: int) -> None:
        self.members = np.zeros((arrangements, -(-positions // 64)), np.uint64)
        self.sizes = np.zeros(arrangements, np.int64)

    def fill(self, arrangement: int, flags: Array) -> None:
        packed = np.packbits(flags, bitorder="little")
        self.members[arrangement].view(np.uint8)[: len(packed)] = packed
        self.sizes[arrangement] = np.count_nonzero(flags)


class SlidingPhase:
    def __init__(self, arrangements: Arrangements, layout: Layout) -> None:
        self._arrangements, self._layout = arrangements, layout
        self._empties, self._ranks = layout.empties, layout.ranks
        self._first_with_a_kill = comb(layout.free_points, layout.empty_counts[0])
        self._shape = shape = (len(arrangements), layout.sliding_size)
        self._codes = np.zeros(shape, np.uint8)
        self._goat_moves_left = np.zeros(shape, np.uint8)
        self._tiger_moves_left = np.zeros(shape, np.uint8)
        self._goats, self._tigers = _Frontier(*shape), _Frontier(*shape)
        self._next_goats, self._next_tigers = _Frontier(*shape), _Frontier(*shape)
        self._neighbours = np.zeros((len(arrangements), layout.free_points), np.uint64)
        self._moves: dict[int, Array] = {}

    def solve(self, workers: Workers, on_ply: Callable[[int], None]) -> Array:
        """The codes of the tigers-to-move positions, by arrangement and rank."""
        workers.run(self._start, len(self._arrangements))
        plies = 0
        while any(f.sizes.any() for f in (self._goats, self._tigers, self._next_tigers)):
            plies += 1
            code = plies + 1 if plies < LONGEST_CODE else 255 - plies % 2
            workers.run(partial(self._step, code), len(self._arrangements))
            self._goats, self._tigers = self._next_goats, self._next_tigers
            self._next_goats, self._next_tigers = _Frontier(*self._shape), _Frontier(*self._shape)
            on_ply(plies)
        return self._codes

    def _start(self, arrangement: int) -> None:
        """Count moves, and decide the positions with none and those with the last kill to make."""
        neighbours = self._arrangements.goat_neighbours(arrangement)
        self._neighbours[arrangement] = neighbours
        slides = [
            (1 << origin | 1 << target, 1 << target)
            for origin, targets in enumerate(neighbours)
            for target in indices(targets)
        ]
        self._goat_moves_left[arrangement] = self._count(slides)
        self._goats.fill(arrangement, self._goat_moves_left[arrangement] == 0)

        moves = list(self._arrangements.tiger_moves(arrangement))
        table = np.zeros((len(moves), kernels.ORIGINAL_BITS + len(neighbours)), np.uint64)
        for row, move in zip(table, moves, strict=True):
            empty_after = sum(1 << move.bits[bit] for bit in indices(move.target | move.over))
            original_bits = [1 << move.bits.index(bit) for bit in range(len(move.bits))]
            row[:] = [move.leads_to, empty_after, move.over, *original_bits]
        self._moves[arrangement] = table

        kills = self._count([(m.target | m.over, m.target) for m in moves if m.over])
        moves_left = kills + self._count([(m.target, m.target) for m in moves if not m.over])
        trapped = moves_left == 0
        last_kill = (kills > 0) & (np.bitwise_count(self._empties) == self._layout.empty_counts[-1])
        self._tigers.fill(arrangement, trapped)
        self._next_tigers.fill(arrangement, last_kill)
        self._codes[arrangement] = trapped + 2 * last_kill.view(np.uint8)
        self._tiger_moves_left[arrangement] = moves_left * ~last_kill

    def _count(self, patterns: list[tuple[int, int]]) -> Array:
        counts = np.zeros(len(self._empties), np.uint8)
        kernels.count_moves(self._empties, np.array(patterns, np.uint32).reshape(-1, 2), counts)
        return counts

    def _step(self, code: int, arrangement: int) -> None:
        if self._tigers.sizes[arrangement]:
            self._next_goats.sizes[arrangement] = kernels.undo_goat_moves(
                self._empties,
                self._ranks,
                self._neighbours[arrangement],
                self._tigers.members[arrangement],
                code % 2 == 0,
                self._goat_moves_left[arrangement],
                self._next_goats.members[arrangement],
            )
        self._next_tigers.sizes[arrangement] += kernels.undo_tiger_moves(
            self._empties,
            self._ranks,
            self._moves[arrangement],
            self._goats.members,
            self._goats.sizes,
            self._first_with_a_kill,
            code,
            self._tiger_moves_left[arrangement],
            self._next_tigers.members[arrangement],
            self._codes[arrangement],
        )
