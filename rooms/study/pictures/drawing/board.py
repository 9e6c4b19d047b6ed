"""Where a ruleset's points lie in the picture, and the empty board."""

from functools import lru_cache
from itertools import combinations, pairwise
from math import dist

from engine import Ruleset
from rooms.study.pictures.drawing import colours as c
from rooms.study.pictures.drawing.shapes import (
    HEIGHT,
    WIDTH,
    XY,
    Figure,
    Label,
    Shape,
    Stroke,
    box,
    disc,
)

_MARGIN = 46
_LARGEST_PIECE_RADIUS = 31


def places(ruleset: Ruleset) -> dict[str, XY]:
    side = HEIGHT - 2 * _MARGIN
    return {
        point.name: (round(_MARGIN + point.x * side), round(_MARGIN + point.y * side))
        for point in ruleset.board.points
    }


@lru_cache(maxsize=32)
def piece_radius(ruleset: Ruleset) -> float:
    closest = min(dist(*pair) for pair in combinations(places(ruleset).values(), 2))
    return max(8, min(_LARGEST_PIECE_RADIUS, closest * 0.46))


@lru_cache(maxsize=32)
def empty_board(ruleset: Ruleset) -> Figure:
    at = places(ruleset)
    shapes: list[Shape] = [
        box(0, 0, WIDTH, HEIGHT, c.PAPER),
        box(HEIGHT, 0, WIDTH, HEIGHT, c.PANEL),
    ]
    for line in ruleset.board.lines:
        if line not in ruleset.purple:
            shapes.append(Stroke(tuple(at[name] for name in line), 2.5, c.WOOD))
    for line in sorted(ruleset.purple):
        for one, other in pairwise(line):
            shapes += _dashes(at[one], at[other])
    for name, place in at.items():
        shapes += [
            disc(place, 12.5, c.WOOD),
            disc(place, 11, c.PAPER),
            Label(place, name, 12, c.INK),
        ]
    return tuple(shapes)


def between(start: XY, end: XY, share: float) -> XY:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _dashes(start: XY, end: XY) -> list[Stroke]:
    """Purple lines are thick and dashed, so that they show without colour too."""
    count = max(1, round(dist(start, end) / 16))
    return [
        Stroke(tuple(between(start, end, (i + part) / count) for part in (0.3, 0.7)), 5.5, c.PURPLE)
        for i in range(count)
    ]
