"""Points and lines, and the two traditional boards."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from string import ascii_lowercase

from engine.errors import InvalidRuleset

Line = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Point:
    """Where to draw a point: x runs right and y runs down, both from 0 to 1."""

    name: str
    x: float
    y: float


@dataclass(frozen=True)
class Board:
    """Points in reading order, and the straight lines that join them.

    A set of points is an integer whose bit `i` stands for `points[i]`.
    """

    points: tuple[Point, ...]
    lines: tuple[Line, ...]

    @classmethod
    def from_rows(
        cls, rows: Sequence[Sequence[tuple[float, float]]], lines: Iterable[str]
    ) -> "Board":
        """Build a board from each row's (x, y) pairs, and lines written like "a1 b2 c3"."""
        points = tuple(
            Point(f"{letter}{number}", round(x, 4), round(y, 4))
            for number, row in enumerate(rows, start=1)
            for letter, (x, y) in zip(ascii_lowercase, row, strict=False)
        )
        return cls(points, tuple(tuple(line.split()) for line in lines))

    def __post_init__(self) -> None:
        if len(self.rows) > 9 or any(len(row) > 9 for row in self.rows):
            raise InvalidRuleset("A board has at most 9 rows of 9 points.")
        for line in self.lines:
            if len(line) < 2 or len(set(line)) < len(line) or not set(line) <= set(self.names):
                raise InvalidRuleset(
                    f"The line {' '.join(line)} must join two or more different points "
                    "of the board."
                )
        steps = [frozenset(step) for line in self.lines for step in pairwise(line)]
        if len(set(steps)) < len(steps):
            raise InvalidRuleset("Two lines of the board overlap.")

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(point.name for point in self.points)

    @cached_property
    def index(self) -> Mapping[str, int]:
        return {name: index for index, name in enumerate(self.names)}

    @cached_property
    def rows(self) -> tuple[tuple[str, ...], ...]:
        rows: dict[str, list[str]] = {}
        for name in self.names:
            rows.setdefault(name[1:], []).append(name)
        return tuple(tuple(row) for row in rows.values())

    @cached_property
    def neighbours(self) -> tuple[int, ...]:
        """For each point, the set of points one step away."""
        sets = [0] * len(self.points)
        for line in self.lines:
            for one, other in pairwise(self.index[name] for name in line):
                sets[one] |= 1 << other
                sets[other] |= 1 << one
        return tuple(sets)

    def point_set(self, names: Iterable[str]) -> int:
        return sum(1 << self.index[name] for name in set(names))


def indices(point_set: int) -> Iterator[int]:
    """The members of a set of points, in reading order."""
    while point_set:
        lowest = point_set & -point_set
        yield lowest.bit_length() - 1
        point_set ^= lowest


SQUARE = Board.from_rows(
    rows=[[(column / 4, row / 4) for column in range(5)] for row in range(5)],
    lines=[
        *(" ".join(f"{letter}{row}" for letter in "abcde") for row in "12345"),
        *(" ".join(f"{letter}{row}" for row in "12345") for letter in "abcde"),
        "a1 b2 c3 d4 e5",
        "e1 d2 c3 b4 a5",
        "c1 b2 a3",
        "c1 d2 e3",
        "a3 b4 c5",
        "e3 d4 c5",
    ],
)


def _on_rays(y: float) -> list[tuple[float, float]]:
    """Where the triangle's four rays cross the height y."""
    return [(0.5 + (foot - 0.5) * y, y) for foot in (0, 1 / 3, 2 / 3, 1)]


TRIANGLE = Board.from_rows(
    rows=[
        [(0.5, 0)],
        *([(0, y), *_on_rays(y), (1, y)] for y in (0.4, 0.58, 0.76)),
        _on_rays(1),
    ],
    lines=[
        *(" ".join(f"{letter}{row}" for letter in "abcdef") for row in "234"),
        "a5 b5 c5 d5",
        "a2 a3 a4",
        "f2 f3 f4",
        "a1 b2 b3 b4 a5",
        "a1 c2 c3 c4 b5",
        "a1 d2 d3 d4 c5",
        "a1 e2 e3 e4 d5",
    ],
)
