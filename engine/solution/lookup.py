"""Looks up the value of a position in one solution."""

from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.board import indices
from engine.move import Move
from engine.position import Position
from engine.side import GOAT, TIGER, Side
from engine.solution.blocks import DamagedSolution
from engine.solution.key import solution_key
from engine.solution.layout import LONGEST_CODE
from engine.solution.table import Table


@dataclass(frozen=True, slots=True)
class Value:
    """How a position ends with best play, whatever came before it. A draw has no winner.

    `plies` counts to the end, with the winner hurrying and the loser resisting. It is 0 for a
    finished position, and None for a draw, while the shed holds a goat, and beyond 252.
    `measured_moves` adds plies in the placement phase, and `values_in_game` the mark of a win
    that comes too late.
    """

    winner: Side | None
    plies: int | None = None
    drawn_by_no_progress: bool = False


_PLACEMENT_VALUES = (Value(TIGER), Value(None), Value(GOAT))


class Solution:
    """The exact values in one solution file. Safe to share between threads.

    Opening and every look-up may raise `DamagedSolution`, which `damage` then keeps.
    """

    def __init__(self, path: Path) -> None:
        self.path, self._absolute_path = path, Path(path).absolute()
        self.table = Table(path)
        self.key = self.table.key
        self.damage: DamagedSolution | None = None
        self._ruleset = self.table.ruleset  # The last one seen to match: comparing is slow.
        self._openings = lru_cache(32)(partial(_openings, self.table))

    def __reduce__(self) -> tuple[type["Solution"], tuple[Path]]:
        """A pickle holds only the path, and the process that reads it opens the file itself."""
        return type(self), (self._absolute_path,)

    def value(self, position: Position) -> Value:
        if position.ruleset is not self._ruleset:
            if solution_key(position.ruleset) != self.key:
                raise ValueError(f"{self.path} does not answer {position.ruleset.id}.")
            self._ruleset = position.ruleset
        if (result := position.result) is not None:
            return Value(result.winner, 0)
        try:
            return self._placing(position) if position.goats_in_shed else self._sliding(position)
        except DamagedSolution as damage:
            self.damage = damage
            raise

    def move_values(self, position: Position) -> dict[Move, Value]:
        """The value of the position after each legal move."""
        return {move: self.value(position.after(move)) for move in position.legal_moves()}

    def _sliding(self, position: Position) -> Value:
        arrangement, bits = self.table.locate(position.tigers)
        empty_points = list(indices(position.empty))
        empty = sum([bits[point] for point in empty_points])
        if position.turn is TIGER:
            return _decode(self.table.sliding_codes(arrangement, [empty])[0], TIGER)
        neighbours = position.ruleset.board.neighbours
        after = [
            empty ^ bits[target] ^ bits[origin]
            for target in empty_points
            for origin in indices(neighbours[target] & position.goats)
        ]
        codes = self.table.sliding_codes(arrangement, after)
        if wins := [code for code in codes if code & 1]:
            return _decode(min(wins) + 1, GOAT)
        return _decode(max(codes) + 1 if all(codes) else 0, GOAT)

    def _placing(self, position: Position) -> Value:
        arrangement, bits = self.table.locate(position.tigers)
        goats = sum([bits[point] for point in indices(position.goats)])
        if position.opening_goats_left > 1:
            opening_goats = position.ruleset.opening_goats + len(position.ruleset.start_goats)
            subsets, outcomes = self._openings(arrangement, opening_goats)
            return _PLACEMENT_VALUES[outcomes[subsets & goats == goats].max()]
        shed, after = position.goats_in_shed, [goats]
        if position.turn is GOAT:
            shed, after = shed - 1, [goats | bit for bit in bits if bit & ~goats]
        best = self.table.best_for_goats(arrangement, shed, position.goats_killed, after)
        return _PLACEMENT_VALUES[best]


def _openings(
    table: Table, arrangement: int, opening_goats: int
) -> tuple[NDArray[np.int64], NDArray[np.int8]]:
    """Every subset that the opening goats may take, and what it gets them."""
    bits = [1 << bit for bit in range(table.layout.free_points)]
    subsets = list(map(sum, combinations(bits, opening_goats)))
    shed = table.layout.goats - opening_goats
    outcomes = [table.best_for_goats(arrangement, shed, 0, [subset]) for subset in subsets]
    return np.array(subsets, np.int64), np.array(outcomes, np.int8)


def _decode(code: int, turn: Side) -> Value:
    if not code:
        return Value(None)
    return Value(turn.opponent if code & 1 else turn, code - 1 if code <= LONGEST_CODE else None)
