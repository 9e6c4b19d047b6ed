"""The data that tells one variant of the game from another."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from engine.board import Board, Line, Point
from engine.errors import InvalidRuleset, quote

MAX_GOATS = 99
MAX_STACK_POINTS = 8


@dataclass(frozen=True)
class Ruleset:
    """A board and the numbers that a game on it is played by.

    `goats` counts them all. Those of `start_goats` start on the board, and the rest in the shed.
    On `restack_points`, a goat may slide onto other goats. With `chains`, a tiger that has killed
    may jump again.
    """

    id: str
    board: Board = field(repr=False)
    tigers: tuple[str, ...]
    goats: int
    opening_goats: int = 1
    kills_to_win: int = 5
    purple: frozenset[Line] = frozenset()
    # The longest forced win of the square board's sliding phase takes 137 plies.
    no_progress_plies: int = 150
    name: str = field(default="", compare=False)
    start_goats: Mapping[str, int] = field(default_factory=dict)
    restack_points: frozenset[str] = frozenset()
    chains: bool = False

    def __post_init__(self) -> None:
        tigers = set(self.tigers)
        if not tigers or len(tigers) < len(self.tigers) or not tigers <= set(self.board.names):
            raise InvalidRuleset("Tigers must start on different points of the board.")
        self._check_stacks()
        if self.shed + len(self.start_goats) + len(tigers) > len(self.board.points):
            raise InvalidRuleset(f"The board has no room for {self.goats} goats.")
        if self.goats > MAX_GOATS:
            raise InvalidRuleset(f"A ruleset has at most {MAX_GOATS} goats.")
        for name in ("opening_goats", "kills_to_win"):
            if not 1 <= getattr(self, name) <= self.goats:
                raise InvalidRuleset(f"{name} must be between 1 and the number of goats.")
        if self.opening_goats > max(1, self.shed):
            raise InvalidRuleset("opening_goats can't be more than the goats in the shed.")
        if not isinstance(self.chains, bool):
            raise InvalidRuleset("chains must be true or false.")
        if self.no_progress_plies < 1:
            raise InvalidRuleset("no_progress_plies must be at least 1.")
        for line in self.purple - set(self.board.lines):
            raise InvalidRuleset(f"{' '.join(line)} is not a whole line of the board.")

    def _check_stacks(self) -> None:
        for name in ("start_goats", "restack_points"):
            for point in set(getattr(self, name)) - set(self.board.names):
                raise InvalidRuleset(f"{name} names {quote(str(point))}, which is not a point.")
        for point, count in self.start_goats.items():
            if point in self.tigers:
                raise InvalidRuleset(f"Goats can't start on {point}, where a tiger does.")
            if type(count) is not int or count < 1:
                raise InvalidRuleset(f"start_goats needs a whole number from 1 for {point}.")
        if self.start_goats and self.shed < 0:
            raise InvalidRuleset(f"start_goats holds more than the {self.goats} goats there are.")
        if len(self.stack_points) > MAX_STACK_POINTS:
            raise InvalidRuleset(f"Stacks can stand on at most {MAX_STACK_POINTS} points.")

    def __hash__(self) -> int:
        # Positions hash their ruleset, and hashing the whole board each time is slow.
        return hash(self.id)

    def with_purple(self, *lines: str, id: str | None = None) -> "Ruleset":
        """A copy in which these lines, written like "c1 b2 a3", are purple too."""
        given = [tuple(line.split()) for line in lines]
        purple = {line[::-1] if line[::-1] in self.board.lines else line for line in given}
        return replace(self, id=id or f"{self.id}-purple", purple=self.purple | purple)

    @cached_property
    def shed(self) -> int:
        """How many goats start in the shed."""
        return self.goats - sum(self.start_goats.values())

    @cached_property
    def stack_points(self) -> tuple[str, ...]:
        """The only points where a stack can ever stand, in reading order."""
        return tuple(
            point
            for point in self.board.names
            if point in self.restack_points or self.start_goats.get(point, 0) > 1
        )

    @cached_property
    def restack_set(self) -> int:
        return self.board.point_set(self.restack_points)

    @cached_property
    def jumps(self) -> tuple[tuple[tuple[int, int], ...], ...]:
        """For each point, the (over, landing) indices of every jump that a tiger may make."""
        jumps: list[list[tuple[int, int]]] = [[] for _ in self.board.points]
        for line in set(self.board.lines) - self.purple:
            points = [self.board.index[name] for name in line]
            for one, over, other in zip(points, points[1:], points[2:], strict=False):
                jumps[one].append((over, other))
                jumps[other].append((over, one))
        return tuple(tuple(sorted(from_point)) for from_point in jumps)

    def to_data(self) -> dict[str, Any]:
        """The whole ruleset as JSON-ready data, which `from_data` reads.

        Goats on the board, stacks and chains only appear in the data of rulesets that have them.
        """
        names = self.board.names
        optional = {
            "start_goats": {p: self.start_goats[p] for p in names if p in self.start_goats},
            "restack_points": [p for p in names if p in self.restack_points],
            "chains": self.chains,
        }
        return {
            "id": self.id,
            "name": self.name,
            "points": [{"name": p.name, "x": p.x, "y": p.y} for p in self.board.points],
            "lines": [
                {"points": list(line), "purple": line in self.purple} for line in self.board.lines
            ],
            "tigers": list(self.tigers),
            "goats": self.goats,
            "opening_goats": self.opening_goats,
            "kills_to_win": self.kills_to_win,
            "no_progress_plies": self.no_progress_plies,
            **{name: value for name, value in optional.items() if value},
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Ruleset":
        try:
            return cls(
                id=data["id"],
                name=data["name"],
                board=Board(
                    tuple(Point(p["name"], p["x"], p["y"]) for p in data["points"]),
                    tuple(tuple(line["points"]) for line in data["lines"]),
                ),
                purple=frozenset(tuple(line["points"]) for line in data["lines"] if line["purple"]),
                tigers=tuple(data["tigers"]),
                goats=data["goats"],
                opening_goats=data["opening_goats"],
                kills_to_win=data["kills_to_win"],
                no_progress_plies=data["no_progress_plies"],
                start_goats=dict(_optional(data, "start_goats", dict, 'like {"b2": 5}')),
                restack_points=frozenset(_optional(data, "restack_points", list, 'like ["b2"]')),
                chains=_optional(data, "chains", bool, "true or false"),
            )
        except KeyError as error:
            raise InvalidRuleset(f"The ruleset lacks the field {error}.") from None
        except TypeError as error:
            raise InvalidRuleset(f"A field of the ruleset has the wrong type: {error}.") from None


def _optional(data: Mapping[str, Any], name: str, kind: type, expected: str) -> Any:
    value = data.get(name, kind())
    if not isinstance(value, kind):
        raise InvalidRuleset(f"{name} must be {expected}.")
    return value
