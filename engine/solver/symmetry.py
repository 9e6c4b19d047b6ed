"""Finds the rotations and reflections that leave a ruleset as it is."""

from collections.abc import Iterator
from itertools import islice

from engine.board import indices
from engine.ruleset import Ruleset

Symmetry = tuple[int, ...]
_TOO_MANY = 200


def symmetries(ruleset: Ruleset) -> list[Symmetry]:
    """Every relabelling of the points that keeps all slides and jumps. The identity is first."""
    candidates = list(islice(_extend(ruleset.board.neighbours, {}), _TOO_MANY))
    if len(candidates) == _TOO_MANY:  # As on a star, whose rays can be shuffled at will.
        return [tuple(range(len(ruleset.board.points)))]
    jumps = {(start, *jump) for start, found in enumerate(ruleset.jumps) for jump in found}
    return sorted(
        symmetry
        for symmetry in candidates
        if all((symmetry[a], symmetry[b], symmetry[c]) in jumps for a, b, c in jumps)
    )


def count_arrangements(ruleset: Ruleset) -> int:
    """By Burnside's lemma: the mean number of sets of tigers that a symmetry leaves in place."""
    found, tigers, total = symmetries(ruleset), len(ruleset.tigers), 0
    for symmetry in found:
        ways = [1] + [0] * tigers  # To choose whole cycles, by the points that they cover.
        for length in _cycle_lengths(symmetry):
            for covered in range(tigers, length - 1, -1):
                ways[covered] += ways[covered - length]
        total += ways[tigers]
    return total // len(found)


def _cycle_lengths(symmetry: Symmetry) -> Iterator[int]:
    unseen = set(symmetry)
    while unseen:
        first = unseen.pop()
        length, point = 1, symmetry[first]
        while point != first:
            unseen.remove(point)
            length, point = length + 1, symmetry[point]
        yield length


def _extend(neighbours: tuple[int, ...], images: dict[int, int]) -> Iterator[Symmetry]:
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
