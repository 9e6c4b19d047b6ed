"""The rotations and reflections that leave a ruleset as it is, and what they do to its play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from engine.board import Board, indices
from engine.move import Move
from engine.position import Position
from engine.ruleset import Ruleset

__all__ = ["Symmetry", "canonical", "symmetries"]

_TOO_MANY = 200


@dataclass(frozen=True, slots=True)
class Symmetry:
    """Takes the board's point `i` to its point `images[i]`."""

    board: Board
    images: tuple[int, ...]

    @property
    def inverse(self) -> "Symmetry":
        return replace(self, images=tuple(map(self.images.index, range(len(self.images)))))

    def point(self, name: str) -> str:
        return self.board.names[self.images[self.board.index[name]]]

    def point_set(self, points: int) -> int:
        return sum(1 << self.images[point] for point in indices(points))

    def move(self, move: Move) -> Move:
        return Move(
            move.origin and self.point(move.origin),
            self.point(move.target),
            move.killed and self.point(move.killed),
        )

    def position(self, position: Position) -> Position:
        return replace(
            position, tigers=self.point_set(position.tigers), goats=self.point_set(position.goats)
        )


@lru_cache(maxsize=256)
def symmetries(ruleset: Ruleset) -> tuple[Symmetry, ...]:
    """Every relabelling of the points that keeps all slides and jumps. The identity is first."""
    candidates = list(islice(_extend(ruleset.board.neighbours, {}), _TOO_MANY))
    if len(candidates) == _TOO_MANY:  # As on a star, whose rays can be shuffled at will.
        candidates = [tuple(range(len(ruleset.board.points)))]
    jumps = {(start, *jump) for start, found in enumerate(ruleset.jumps) for jump in found}
    return tuple(
        Symmetry(ruleset.board, images)
        for images in sorted(candidates)
        if all((images[a], images[b], images[c]) in jumps for a, b, c in jumps)
    )


def canonical(position: Position) -> tuple[Position, Symmetry]:
    """The one image that stands for all of a position's, and a symmetry that leads to it."""
    symmetry = min(
        symmetries(position.ruleset),
        key=lambda each: (each.point_set(position.tigers), each.point_set(position.goats)),
    )
    return symmetry.position(position), symmetry


def _extend(neighbours: tuple[int, ...], images: dict[int, int]) -> Iterator[tuple[int, ...]]:
    """The relabellings that start with `images` and keep neighbours neighbours."""
    points = range(len(neighbours))
    if len(images) == len(points):
        yield tuple(images[point] for point in points)
        return
    done, taken = sum(1 << p for p in images), sum(1 << p for p in images.values())
    # The point with most neighbours settled has the fewest choices.
    point = max(set(points) - set(images), key=lambda p: (neighbours[p] & done).bit_count())
    wanted = sum(1 << images[neighbour] for neighbour in indices(neighbours[point] & done))
    for image in set(points) - set(images.values()):
        same_degree = neighbours[image].bit_count() == neighbours[point].bit_count()
        if same_degree and neighbours[image] & taken == wanted:
            yield from _extend(neighbours, images | {point: image})
