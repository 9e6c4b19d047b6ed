"""The rotations and reflections that leave a ruleset as it is, and what they do to its play."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice

from engine.board import Board, indices
from engine.move import STOP, Move
from engine.position import Position, stack_sizes
from engine.ruleset import Ruleset

__all__ = ["Symmetry", "canonical", "symmetries"]

_TOO_MANY = 200
_TOO_MANY_TRIES = 5_000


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
        if move == STOP:
            return move
        return Move(
            move.origin and self.point(move.origin),
            self.point(move.target),
            move.killed and self.point(move.killed),
        )

    def position(self, position: Position) -> Position:
        return replace(
            position,
            tigers=self.point_set(position.tigers),
            goats=self.point_set(position.goats),
            stack_sizes=stack_sizes({self.point(at): size for at, size in position.stack_sizes}),
            chain=position.chain and self.move(position.chain),
        )


@lru_cache(maxsize=256)
def symmetries(ruleset: Ruleset) -> tuple[Symmetry, ...]:
    """Every relabelling of the points that keeps slides, jumps and stacks, the identity first."""
    tried = list(islice(_extend(ruleset.board.neighbours, {}), _TOO_MANY_TRIES))
    candidates = [images for images in tried if images]
    # As on a star, whose rays can be shuffled at will, or look at first as if they could.
    if len(candidates) >= _TOO_MANY or len(tried) == _TOO_MANY_TRIES:
        candidates = [tuple(range(len(ruleset.board.points)))]
    jumps = {(start, *jump) for start, found in enumerate(ruleset.jumps) for jump in found}
    stacking = ruleset.restack_set, ruleset.board.point_set(ruleset.stack_points)
    return tuple(
        Symmetry(ruleset.board, images)
        for images in sorted(candidates)
        if all((images[a], images[b], images[c]) in jumps for a, b, c in jumps)
        and all(points >> images[p] & 1 for points in stacking for p in indices(points))
    )


def canonical(position: Position) -> tuple[Position, Symmetry]:
    """The one image that stands for all of a position's, and a symmetry that leads to it."""
    return min(
        ((symmetry.position(position), symmetry) for symmetry in symmetries(position.ruleset)),
        key=lambda pair: (pair[0].tigers, pair[0].goats, pair[0].stack_sizes, str(pair[0].chain)),
    )


def _extend(neighbours: tuple[int, ...], images: dict[int, int]) -> Iterator[tuple[int, ...]]:
    """The relabellings that start with `images` and keep neighbours neighbours.

    It gives `()` for each step of the search, so that the caller can give up.
    """
    points = range(len(neighbours))
    if len(images) == len(points):
        yield tuple(images[point] for point in points)
        return
    yield ()
    done, taken = sum(1 << p for p in images), sum(1 << p for p in images.values())
    # The point with most neighbours settled has the fewest choices.
    point = max(set(points) - set(images), key=lambda p: (neighbours[p] & done).bit_count())
    wanted = sum(1 << images[neighbour] for neighbour in indices(neighbours[point] & done))
    for image in set(points) - set(images.values()):
        same_degree = neighbours[image].bit_count() == neighbours[point].bit_count()
        if same_degree and neighbours[image] & taken == wanted:
            yield from _extend(neighbours, images | {point: image})
