"""The data that tells one variant of the game from another."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from engine.board import Board, Line, Point
from engine.errors import InvalidRuleset


@dataclass(frozen=True)
class Ruleset:
    """A board and the numbers that a game on it is played by."""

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

    def __post_init__(self) -> None:
        tigers = set(self.tigers)
        if not tigers or len(tigers) < len(self.tigers) or not tigers <= set(self.board.names):
            raise InvalidRuleset("Tigers must start on different points of the board.")
        if self.goats + len(tigers) > len(self.board.points):
            raise InvalidRuleset(f"The board has no room for {self.goats} goats.")
        for name in ("opening_goats", "kills_to_win"):
            if not 1 <= getattr(self, name) <= self.goats:
                raise InvalidRuleset(f"{name} must be between 1 and the number of goats.")
        if self.no_progress_plies < 1:
            raise InvalidRuleset("no_progress_plies must be at least 1.")
        for line in self.purple - set(self.board.lines):
            raise InvalidRuleset(f"{' '.join(line)} is not a whole line of the board.")

    def __hash__(self) -> int:
        # Positions hash their ruleset, and hashing the whole board each time is slow.
        return hash(self.id)

    def with_purple(self, *lines: str, id: str | None = None) -> "Ruleset":
        """A copy in which these lines, written like "c1 b2 a3", are purple too."""
        given = [tuple(line.split()) for line in lines]
        purple = {line[::-1] if line[::-1] in self.board.lines else line for line in given}
        return replace(self, id=id or f"{self.id}-purple", purple=self.purple | purple)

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
        """The whole ruleset as JSON-ready data, which `from_data` reads."""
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
            )
        except KeyError as error:
            raise InvalidRuleset(f"The ruleset lacks the field {error}.") from None
        except TypeError as error:
            raise InvalidRuleset(f"A field of the ruleset has the wrong type: {error}.") from None
