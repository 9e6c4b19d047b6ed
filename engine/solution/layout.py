"""Where a position's value stands in a solution file. Only tigers-to-move values are stored.

An *arrangement* is where the tigers stand, up to symmetry. It lists its other points in an order,
and a *subset* is an integer whose bit `i` stands for the `i`th of them. An arrangement's blocks:

- Sliding phase: a byte a position (see `LONGEST_CODE`), in the order of `Layout.empties`.
- Placement phase, for each number of kills: two planes with a bit for each subset of goats,
  "goats don't lose" and "goats win". A block holds a stretch of one, then the same of the other.
"""

from dataclasses import dataclass
from functools import cached_property
from math import comb

import numpy as np
from numpy.typing import NDArray

from engine.ruleset import Ruleset

WORD_BITS = 6  # A 64-bit word spans this many bits of a subset.
SLIDING_BLOCK_BITS = 14
PLACEMENT_BLOCK_BITS = 16

# A sliding code is 0 for a draw, or else 1 + the plies to the end. Whoever is to move at the end
# has lost, so an odd code is a loss for the side to move and an even one a win. The two codes
# above this one keep that parity, and say only that the end is further off.
LONGEST_CODE = 253


@dataclass(frozen=True)
class Layout:
    free_points: int
    goats: int
    kills_to_win: int

    @classmethod
    def of(cls, ruleset: Ruleset) -> "Layout":
        free_points = len(ruleset.board.points) - len(ruleset.tigers)
        return cls(free_points, ruleset.goats, ruleset.kills_to_win)

    @cached_property
    def empty_counts(self) -> range:
        """How many points are empty in the sliding phase, by kills."""
        fewest = self.free_points - self.goats
        return range(fewest, fewest + self.kills_to_win)

    @cached_property
    def sliding_size(self) -> int:
        return sum(comb(self.free_points, count) for count in self.empty_counts)

    @cached_property
    def plane_bits(self) -> int:
        return max(self.free_points, WORD_BITS)

    @cached_property
    def plane_words(self) -> int:
        return 1 << self.plane_bits - WORD_BITS

    @cached_property
    def block_bits(self) -> int:
        return min(self.plane_bits, PLACEMENT_BLOCK_BITS)

    @cached_property
    def sliding_blocks(self) -> int:
        return -(-self.sliding_size >> SLIDING_BLOCK_BITS)

    @cached_property
    def blocks_per_kill(self) -> int:
        return 1 << self.plane_bits - self.block_bits

    @cached_property
    def blocks_per_arrangement(self) -> int:
        return self.sliding_blocks + self.kills_to_win * self.blocks_per_kill

    @cached_property
    def empties(self) -> NDArray[np.uint32]:
        """The subsets of empty points in the sliding phase: by kills, then in rising order."""
        subsets = np.arange(1 << self.free_points, dtype=np.uint32)
        counts = np.bitwise_count(subsets)
        return np.concatenate([subsets[counts == count] for count in self.empty_counts])

    @cached_property
    def ranks(self) -> NDArray[np.uint32]:
        """The inverse of `empties`."""
        ranks = np.zeros(1 << self.free_points, np.uint32)
        ranks[self.empties] = np.arange(self.sliding_size, dtype=np.uint32)
        return ranks
