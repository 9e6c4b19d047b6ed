"""The values that a solution file stores: those with tigers to move."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from engine.board import indices
from engine.ruleset import Ruleset
from engine.solution.blocks import BlockFile, DamagedSolution
from engine.solution.key import solution_key
from engine.solution.layout import SLIDING_BLOCK_BITS, Layout

GOATS_LOSE, GOATS_DRAW, GOATS_WIN = range(3)
_CACHED_BLOCKS = 1024  # 16 MiB


class Table:
    """Raises `DamagedSolution`, on opening or on reading a block."""

    def __init__(self, path: Path) -> None:
        self.file = BlockFile(path)
        description = self.file.description
        try:
            self.ruleset = Ruleset.from_data(description["ruleset"])
            self.symmetries: list[list[int]] = description["symmetries"]
            self.orders: list[list[int]] = description["orders"]
        except (KeyError, TypeError, ValueError):
            raise DamagedSolution(path, "it is not a whole solution") from None
        self.key = solution_key(self.ruleset)
        self.layout = Layout.of(self.ruleset)
        if len(self.file) != len(self.orders) * self.layout.blocks_per_arrangement:
            raise DamagedSolution(path, "it is not a whole solution")
        everywhere = (1 << len(self.ruleset.board.points)) - 1
        self._arrangements = {
            everywhere - sum(1 << point for point in order): number
            for number, order in enumerate(self.orders)
        }
        self._located: dict[int, tuple[int, tuple[int, ...]]] = {}
        self._ranks = self.layout.ranks.data
        self.block = lru_cache(_CACHED_BLOCKS)(self.file.block)

    def locate(self, tigers: int) -> tuple[int, tuple[int, ...]]:
        """The tigers' arrangement, and each point's bit in its subsets (0 under a tiger)."""
        if tigers not in self._located:
            for symmetry in self.symmetries:
                image = sum(1 << symmetry[point] for point in indices(tigers))
                if (number := self._arrangements.get(image)) is not None:
                    bits = {point: 1 << bit for bit, point in enumerate(self.orders[number])}
                    self._located[tigers] = number, tuple(bits.get(to, 0) for to in symmetry)
                    break
        return self._located[tigers]

    def sliding_codes(self, arrangement: int, empty_subsets: Iterable[int]) -> list[int]:
        first = arrangement * self.layout.blocks_per_arrangement
        block, within = self.block, (1 << SLIDING_BLOCK_BITS) - 1
        return [
            block(first + (rank >> SLIDING_BLOCK_BITS))[rank & within]
            for rank in map(self._ranks.__getitem__, empty_subsets)
        ]

    def best_for_goats(
        self, arrangement: int, shed: int, kills: int, goat_subsets: Iterable[int]
    ) -> int:
        """The best that goats get from any of these: `GOATS_LOSE`, `GOATS_DRAW` or `GOATS_WIN`."""
        layout = self.layout
        if not shed:
            free = (1 << layout.free_points) - 1
            codes = self.sliding_codes(arrangement, [free ^ goats for goats in goat_subsets])
            return max(GOATS_WIN if c & 1 else GOATS_LOSE if c else GOATS_DRAW for c in codes)
        first = arrangement * layout.blocks_per_arrangement + layout.sliding_blocks
        first += kills * layout.blocks_per_kill
        block_bits, plane_bytes = layout.block_bits, 1 << layout.block_bits - 3
        best = GOATS_LOSE
        for subset in goat_subsets:
            block = self.block(first + (subset >> block_bits))
            byte, bit = subset >> 3 & plane_bytes - 1, 1 << (subset & 7)
            if block[byte] & bit:
                if block[plane_bytes + byte] & bit:
                    return GOATS_WIN
                best = GOATS_DRAW
        return best
