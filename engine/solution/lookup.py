from itertools import combinations
from pathlib import Path

from engine.board import indices
from engine.move import Move
from engine.position import Position
from engine.side import GOAT, TIGER, Side
from engine.solution.errors import DamagedSolution
from engine.solution.key import solution_key
from engine.solution.layout import LONGEST_CODE
from engine.solution.table import Table
from engine.solution.value import Value

_PLACEMENT_VALUES = (Value(TIGER), Value(None), Value(GOAT))


class Solution:
    """The exact values in one solution file. Safe to share between threads.

    Opening and every look-up may raise `DamagedSolution`, which `damage` then keeps.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.table = Table(path)
        self.key = self.table.key
        self.damage: DamagedSolution | None = None
        self._ruleset = self.table.ruleset  # The last one seen to match: comparing is slow.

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
        free = [bits[point] for point in indices(position.empty)]
        empty = sum(free)
        # Goats choose the best set of points for all that they place before the tigers move.
        to_place = max(1, position.opening_goats_left) if position.turn is GOAT else 0
        choices = free if to_place == 1 else map(sum, combinations(free, to_place))
        if to_place == position.goats_in_shed:
            codes = self.table.sliding_codes(arrangement, (empty ^ new for new in choices))
            if any(code & 1 for code in codes):
                return Value(GOAT)
            return Value(TIGER if all(codes) else None)
        goats = sum(bits) - empty
        after = (goats | new for new in choices)
        best = self.table.best_placement(arrangement, position.goats_killed, after)
        return _PLACEMENT_VALUES[best]


def _decode(code: int, turn: Side) -> Value:
    if not code:
        return Value(None)
    return Value(turn.opponent if code & 1 else turn, code - 1 if code <= LONGEST_CODE else None)
