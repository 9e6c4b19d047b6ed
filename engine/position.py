"""A position, and the rules of moving in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from engine.board import indices
from engine.move import Move, read_points
from engine.refusals import broken_rule, game_over
from engine.result import Reason, Result
from engine.ruleset import Ruleset
from engine.side import GOAT, TIGER, Side

_EMPTY_RUN = re.compile(r"\.+")


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Pieces, turn, shed and kills. `tigers` and `goats` are sets of points (see `Board`).

    The constructor trusts its arguments; `parse_position` checks them.
    """

    ruleset: Ruleset
    tigers: int
    goats: int
    turn: Side
    goats_in_shed: int
    goats_killed: int

    @classmethod
    def start(cls, ruleset: Ruleset) -> "Position":
        return cls(ruleset, ruleset.board.point_set(ruleset.tigers), 0, GOAT, ruleset.goats, 0)

    def __str__(self) -> str:
        rows = "/".join(map(_shortened, self._rows()))
        return f"{rows} {self.turn[0]} {self.goats_in_shed} {self.goats_killed}"

    def __repr__(self) -> str:
        return f"<Position {self.ruleset.id} {self}>"

    def diagram(self) -> str:
        """The board as rows of T, G and dots."""
        width = 2 * max(map(len, self.ruleset.board.rows)) - 1
        return "\n".join(" ".join(row).center(width).rstrip() for row in self._rows())

    def _rows(self) -> list[str]:
        rows, tigers, goats = [], self.tigers, self.goats
        for width in map(len, self.ruleset.board.rows):
            row = (1 << width) - 1
            rows.append(_spelled_out(width, tigers & row, goats & row))
            tigers >>= width
            goats >>= width
        return rows

    @property
    def pieces(self) -> dict[str, Side]:
        """The occupied points, in reading order."""
        names = self.ruleset.board.names
        return {
            names[index]: TIGER if self.tigers >> index & 1 else GOAT
            for index in indices(self.tigers | self.goats)
        }

    @property
    def empty(self) -> int:
        return (1 << len(self.ruleset.board.points)) - 1 & ~(self.tigers | self.goats)

    @property
    def opening_goats_left(self) -> int:
        """How many goats are still to be placed before the tigers' first move."""
        return max(0, self.ruleset.opening_goats - (self.ruleset.goats - self.goats_in_shed))

    @property
    def trapped_tigers(self) -> list[str]:
        """The points of the tigers that could not move if it were their turn."""
        names = self.ruleset.board.names
        return [names[tiger] for tiger in indices(self.tigers) if not any(self._moves_from(tiger))]

    @property
    def result(self) -> Result | None:
        """The ending that this position shows by itself. Draws need history: see `Game`."""
        if self.goats_killed >= self.ruleset.kills_to_win:
            return Result(TIGER, Reason.GOATS_KILLED)
        if any(self._moves()):
            return None
        if self.turn is TIGER:
            return Result(GOAT, Reason.TIGERS_TRAPPED)
        return Result(TIGER, Reason.GOATS_TRAPPED)

    def legal_moves(self) -> list[Move]:
        return list(self._moves()) if self.goats_killed < self.ruleset.kills_to_win else []

    def _moves(self) -> Iterator[Move]:
        if self.turn is GOAT and self.goats_in_shed:
            names = self.ruleset.board.names
            yield from (Move(None, names[target]) for target in indices(self.empty))
        else:
            for origin in indices(self.goats if self.turn is GOAT else self.tigers):
                yield from self._moves_from(origin)

    def _moves_from(self, origin: int) -> Iterator[Move]:
        names, empty = self.ruleset.board.names, self.empty
        for target in indices(self.ruleset.board.neighbours[origin] & empty):
            yield Move(names[origin], names[target])
        if self.tigers >> origin & 1:
            for over, landing in self.ruleset.jumps[origin]:
                if self.goats >> over & 1 and empty >> landing & 1:
                    yield Move(names[origin], names[landing], names[over])

    def parse_move(self, move: Move | str) -> Move:
        """The legal move that this names. Raises `InvalidMove` or `IllegalMove`."""
        origin, target = read_points(str(move), self.ruleset.board)
        if (result := self.result) is not None:
            raise game_over(result)
        for legal in self._moves():
            if legal.target == target and legal.origin == origin:
                return legal
        raise broken_rule(self.ruleset, self.pieces, self.turn, self.goats_in_shed, origin, target)

    def play(self, move: Move | str) -> "Position":
        """The position after a move. Raises `InvalidMove` or `IllegalMove`."""
        return self.after(self.parse_move(move))

    def after(self, move: Move) -> "Position":
        """The position after one of `legal_moves()`, without checking it again."""
        index = self.ruleset.board.index
        tigers, goats, turn = self.tigers, self.goats, self.turn.opponent
        shed, killed = self.goats_in_shed, self.goats_killed
        target = 1 << index[move.target]
        if move.origin is None:
            goats |= target
            shed -= 1
            if self.opening_goats_left > 1:
                turn = GOAT
        elif self.turn is GOAT:
            goats ^= 1 << index[move.origin] | target
        else:
            tigers ^= 1 << index[move.origin] | target
            if move.killed is not None:
                goats ^= 1 << index[move.killed]
                killed += 1
        return Position(self.ruleset, tigers, goats, turn, shed, killed)


# A row has few arrangements, and a position is written several times for each move.
@cache
def _spelled_out(width: int, tigers: int, goats: int) -> str:
    return "".join(
        "T" if tigers >> at & 1 else "G" if goats >> at & 1 else "." for at in range(width)
    )


@cache
def _shortened(row: str) -> str:
    return _EMPTY_RUN.sub(lambda run: str(len(run[0])), row)
