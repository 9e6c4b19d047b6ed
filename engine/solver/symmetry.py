"""Counts the tigers' arrangements that differ, with symmetric ones taken as one."""

from collections.abc import Iterator

from engine.ruleset import Ruleset
from engine.symmetry import symmetries


def count_arrangements(ruleset: Ruleset) -> int:
    """By Burnside's lemma: the mean number of sets of tigers that a symmetry leaves in place."""
    found, tigers, total = symmetries(ruleset), len(ruleset.tigers), 0
    for symmetry in found:
        ways = [1] + [0] * tigers  # To choose whole cycles, by the points that they cover.
        for length in _cycle_lengths(symmetry.images):
            for covered in range(tigers, length - 1, -1):
                ways[covered] += ways[covered - length]
        total += ways[tigers]
    return total // len(found)


def _cycle_lengths(images: tuple[int, ...]) -> Iterator[int]:
    unseen = set(images)
    while unseen:
        first = unseen.pop()
        length, point = 1, images[first]
        while point != first:
            unseen.remove(point)
            length, point = length + 1, images[point]
        yield length
