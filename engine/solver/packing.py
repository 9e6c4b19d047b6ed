"""Cuts the finished stages into the blocks of a solution file (see `engine.solution.layout`)."""

from collections.abc import Callable

import numpy as np

from engine.solution.blocks import compress
from engine.solution.layout import SLIDING_BLOCK_BITS, Layout
from engine.solver.kernel import Array
from engine.solver.placement import Aim, plane_of_sizes

# On the square board, level 6 saves 8% of the file and takes three times as long.
_LEVEL = 1


class Packer:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._of_size = [plane_of_sizes(layout, size, size) for size in range(layout.goats)]

    def blocks(self, codes: Array, plane_with: Callable[[Aim, int], Array]) -> list[bytes]:
        """One arrangement's blocks, from its sliding codes and its planes by goats placed."""
        layout = self._layout
        by_kills = np.zeros((len(Aim), layout.kills_to_win, layout.plane_words), np.uint64)
        for planes, aim in zip(by_kills, Aim, strict=True):
            for placed in range(1, layout.goats):
                plane = plane_with(aim, placed)
                for kills in range(min(layout.kills_to_win, placed + 1)):
                    planes[kills] |= plane & self._of_size[placed - kills]
        stretches = by_kills.astype("<u8", copy=False).reshape(
            len(Aim), layout.kills_to_win * layout.blocks_per_kill, -1
        )
        size = 1 << SLIDING_BLOCK_BITS
        blocks = [codes[first : first + size] for first in range(0, len(codes), size)]
        return [compress(block.data, _LEVEL) for block in (*blocks, *np.hstack(list(stretches)))]
