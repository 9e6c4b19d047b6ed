"""Solves the placement phase, which cannot cycle, backwards from the last goat to the first.

With the number of goats placed fixed, a subset's size tells the kills. So one plane for each
arrangement holds every number of kills, and a step turns the planes for one goat more into these.
"""

import threading
from collections.abc import Callable, Iterator
from enum import StrEnum

import numpy as np

from engine.solution.layout import WORD_BITS, Layout
from engine.solver import placement_kernels as kernels
from engine.solver.arrangements import Arrangements
from engine.solver.kernel import Array
from engine.solver.routes import WITH_BIT, routes
from engine.solver.workers import Workers


class Aim(StrEnum):
    """What a set bit promises the goats, in the file's order. Each is solved by itself."""

    NOT_TO_LOSE = "not-to-lose"
    TO_WIN = "to-win"


def plane_of_sizes(layout: Layout, fewest: int, most: int) -> Array:
    """The plane of the subsets with `fewest` to `most` goats."""
    by_word_size = [
        sum(1 << place for place in range(64) if fewest <= size + place.bit_count() <= most)
        for size in range(layout.plane_bits - WORD_BITS + 1)
    ]
    plane: Array = np.array(by_word_size, np.uint64)[
        np.bitwise_count(np.arange(layout.plane_words))
    ]
    if layout.free_points < WORD_BITS:
        plane &= np.uint64((1 << (1 << layout.free_points)) - 1)
    return plane


def plane_from_sliding(layout: Layout, aim: Aim, codes: Array) -> Array:
    """One arrangement's tigers-to-move plane once the last goat is placed."""
    reached = codes & 1 == 1
    if aim is Aim.NOT_TO_LOSE:
        reached |= codes == 0
    flags = np.zeros(1 << layout.plane_bits, np.bool_)
    flags[layout.empties[reached] ^ (1 << layout.free_points) - 1] = True
    return np.packbits(flags, bitorder="little").view(np.uint64)


class _Scratch(threading.local):
    def __init__(self, words: int) -> None:
        # The padding keeps the rows from falling on the same lines of the cache.
        self.rows = np.zeros((4, words + 72), np.uint64)
        self.table = np.zeros((3, 1 << kernels.TABLE_BITS), np.uint64)


class PlacementPhase:
    def __init__(self, arrangements: Arrangements, layout: Layout) -> None:
        self._layout = layout
        self._routes = [routes(list(arrangements.tiger_moves(n))) for n in range(len(arrangements))]
        self._goats_to_move = np.zeros((len(arrangements), layout.plane_words), np.uint64)
        self._scratch = _Scratch(layout.plane_words)

    def step(
        self,
        workers: Workers,
        placed: int,
        with_a_goat_more: Callable[[int], Array],
        pack: Callable[[Array], bytes],
    ) -> Iterator[bytes]:
        """Each arrangement's tigers-to-move plane, packed, from those with a goat more placed."""
        with_bit = np.array(WITH_BIT, np.uint64)
        # Smaller subsets stay clear: there, tigers have made their last kill.
        unfinished = plane_of_sizes(self._layout, placed - self._layout.kills_to_win + 1, placed)

        def place_goat(arrangement: int) -> None:
            after = with_a_goat_more(arrangement)
            after.flags.writeable = False  # A second type would be compiled a second time.
            kernels.place_goat(after, with_bit, self._goats_to_move[arrangement])

        def move_tiger(arrangement: int) -> bytes:
            plane, scratch = unfinished.copy(), self._scratch
            kernels.move_tiger(
                self._goats_to_move, self._routes[arrangement], plane, scratch.rows, scratch.table
            )
            return pack(plane)

        workers.run(place_goat, len(self._routes))
        return workers.map(move_tiger, len(self._routes))
