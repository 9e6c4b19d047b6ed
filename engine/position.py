"""A position, and the rules of moving in it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache

from engine.board import indices
from engine.move import STOP, Move, read_points
from engine.refusals import broken_rule, game_over
from engine.result import Reason, Result
from engine.ruleset import Ruleset
from engine.side import GOAT, TIGER, Side

_EMPTY_RUN = re.compile(r"\.+")

StackSizes = tuple[tuple[str, int], ...]


def stack_sizes(goats: Mapping[str, int]) -> StackSizes:
    """The points that hold more than one of these goats, in the form that a position keeps."""
    return tuple(sorted((point, count) for point, count in goats.items() if count > 1))


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Pieces, turn, shed and kills. `tigers` and `goats` are sets of points (see `Board`).

    A point of `goats` holds one goat, unless `stack_sizes` says more. While a tiger may jump again,
    `chain` is the jump that it has just made.

    The constructor trusts its arguments; `parse_position` checks them.
    """

    ruleset: Ruleset
    tigers: int
    goats: int
    turn: Side
    goats_in_shed: int
    goats_killed: int
    stack_sizes: StackSizes = ()
    chain: Move | None = None

    @classmethod
    def start(cls, ruleset: Ruleset) -> "Position":
        tigers, goats = map(ruleset.board.point_set, (ruleset.tigers, ruleset.start_goats))
        return cls(ruleset, tigers, goats, GOAT, ruleset.shed, 0, stack_sizes(ruleset.start_goats))

    def __str__(self) -> str:
        rows = self._with_stacks("/".join(map(_shortened, self._rows())), written="({})")
        text = f"{rows} {self.turn[0]} {self.goats_in_shed} {self.goats_killed}"
        return f"{text} {self.chain}" if self.chain else text

    def __repr__(self) -> str:
        return f"<Position {self.ruleset.id} {self}>"

    def diagram(self) -> str:
        """The board as rows of T, G, dots and the sizes of stacks."""
        width = 2 * max(map(len, self.ruleset.board.rows)) - 1
        rows = "\n".join(" ".join(row).center(width).rstrip() for row in self._rows())
        return self._with_stacks(rows, written="{}")

    def _with_stacks(self, rows: str, written: str) -> str:
        if not self.stack_sizes:
            return rows
        names, stacks = self.ruleset.board.names, self.stacks
        sizes = (stacks.get(names[goat]) for goat in indices(self.goats))
        return re.sub("G", lambda _: written.format(size) if (size := next(sizes)) else "G", rows)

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
    def stacks(self) -> dict[str, int]:
        """How many goats stand on each point that holds more than one."""
        return dict(self.stack_sizes)

    @property
    def goats_on_board(self) -> int:
        return self.goats.bit_count() + sum(size - 1 for _, size in self.stack_sizes)

    @property
    def empty(self) -> int:
        return (1 << len(self.ruleset.board.points)) - 1 & ~(self.tigers | self.goats)

    @property
    def opening_goats_left(self) -> int:
        """How many goats are still to be placed before the tigers' first move."""
        placed = self.ruleset.shed - self.goats_in_shed
        return max(0, self.ruleset.opening_goats - placed) if self.goats_in_shed else 0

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
        if self.chain:
            yield from self._jumps_after(self.chain)
            yield STOP
        elif self.turn is GOAT and self.goats_in_shed:
            names = self.ruleset.board.names
            yield from (Move(None, names[target]) for target in indices(self.empty))
        else:
            for origin in indices(self.goats if self.turn is GOAT else self.tigers):
                yield from self._moves_from(origin)

    def _moves_from(self, origin: int) -> Iterator[Move]:
        names, is_tiger = self.ruleset.board.names, self.tigers >> origin & 1
        targets = self.empty if is_tiger else self.empty | self.goats & self.ruleset.restack_set
        for target in indices(self.ruleset.board.neighbours[origin] & targets):
            yield Move(names[origin], names[target])
        if is_tiger:
            yield from self._jumps_from(origin)

    def _jumps_from(self, origin: int) -> Iterator[Move]:
        names, empty = self.ruleset.board.names, self.empty
        for over, landing in self.ruleset.jumps[origin]:
            if self.goats >> over & 1 and empty >> landing & 1:
                yield Move(names[origin], names[landing], names[over])

    def _jumps_after(self, jump: Move) -> Iterator[Move]:
        """The same tiger may jump again, but not straight back."""
        jumps = self._jumps_from(self.ruleset.board.index[jump.target])
        return (again for again in jumps if again.killed != jump.killed)

    def parse_move(self, move: Move | str) -> Move:
        """The legal move that this names. Raises `InvalidMove` or `IllegalMove`."""
        origin, target = read_points(str(move), self.ruleset)
        if (result := self.result) is not None:
            raise game_over(result)
        for legal in self._moves():
            if legal.target == target and legal.origin == origin:
                return legal
        raise broken_rule(self, origin, target)

    def play(self, move: Move | str) -> "Position":
        """The position after a move. Raises `InvalidMove` or `IllegalMove`."""
        return self.after(self.parse_move(move))

    def after(self, move: Move) -> "Position":
        """The position after one of `legal_moves()`, without checking it again."""
        if self.turn is GOAT:
            return self._after_goat(move)
        return replace(self, turn=GOAT, chain=None) if move == STOP else self._after_tiger(move)

    def _after_goat(self, move: Move) -> "Position":
        goats, stacks = self._goats_after(leaving=move.origin, arriving=move.target)
        turn = GOAT if self.opening_goats_left > 1 else TIGER
        shed = self.goats_in_shed - (move.origin is None)
        return Position(self.ruleset, self.tigers, goats, turn, shed, self.goats_killed, stacks)

    def _after_tiger(self, move: Move) -> "Position":
        assert move.origin is not None
        ruleset, index = self.ruleset, self.ruleset.board.index
        tigers = self.tigers ^ 1 << index[move.origin] ^ 1 << index[move.target]
        goats, stacks = self._goats_after(leaving=move.killed)
        killed = self.goats_killed + (move.killed is not None)
        after = Position(ruleset, tigers, goats, GOAT, self.goats_in_shed, killed, stacks)
        return after.in_chain(move) or after

    def in_chain(self, jump: Move) -> "Position | None":
        """These pieces with the tiger to jump again after this move, if the rules let it."""
        goes_on = (
            self.ruleset.chains
            and jump.killed is not None
            and self.goats_killed < self.ruleset.kills_to_win
            and any(self._jumps_after(jump))
        )
        return replace(self, turn=TIGER, chain=jump) if goes_on else None

    def _goats_after(
        self, leaving: str | None, arriving: str | None = None
    ) -> tuple[int, StackSizes]:
        """`goats` and `stack_sizes` once a goat has left one point and come to another."""
        index, goats, stacks = self.ruleset.board.index, self.goats, self.stacks
        if leaving in stacks:
            stacks[leaving] -= 1
        elif leaving:
            goats ^= 1 << index[leaving]
        if arriving and goats >> index[arriving] & 1:
            stacks[arriving] = stacks.get(arriving, 1) + 1
        elif arriving:
            goats |= 1 << index[arriving]
        return goats, stack_sizes(stacks) if stacks else ()


# A row has few arrangements, and a position is written several times for each move.
@cache
def _spelled_out(width: int, tigers: int, goats: int) -> str:
    return "".join(
        "T" if tigers >> at & 1 else "G" if goats >> at & 1 else "." for at in range(width)
    )


@cache
def _shortened(row: str) -> str:
    return _EMPTY_RUN.sub(lambda run: str(len(run[0])), row)
