"""Whether a board can be drawn so that a player sees what its data says."""

from itertools import combinations, groupby, pairwise
from string import ascii_lowercase

from engine.board import Board
from engine.errors import InvalidRuleset

# As shares of the board's width.
MIN_GAP = 0.05
_MIN_GAP_TO_LINE = 0.01


def require_drawable(board: Board) -> None:
    """Raises `InvalidRuleset`."""
    require_reading_order(board.names)
    for point in board.points:
        if not (0 <= point.x <= 1 and 0 <= point.y <= 1):
            raise InvalidRuleset(f"The x and y of {point.name} must be from 0 to 1.")
    at = {point.name: complex(point.x, point.y) for point in board.points}
    for one, other in combinations(at, 2):
        if round(abs(at[one] - at[other]), 4) < MIN_GAP:
            raise InvalidRuleset(f"{one} and {other} must lie at least {MIN_GAP} apart.")
    for one, other in (step for line in board.lines for step in pairwise(line)):
        for name in board.names:
            if name not in (one, other) and _lies_between(at[name], at[one], at[other]):
                raise InvalidRuleset(f"The line from {one} to {other} would run through {name}.")


def require_reading_order(names: tuple[str, ...]) -> None:
    """Notation depends on it."""
    rows = [list(row) for _, row in groupby(names, key=lambda name: name[1:])]
    in_order = tuple(
        f"{letter}{number}"
        for number, row in enumerate(rows, start=1)
        for letter in ascii_lowercase[: len(row)]
    )
    if names != in_order:
        raise InvalidRuleset("Points must be named in reading order: a1, b1... then a2, b2...")


def _lies_between(point: complex, start: complex, end: complex) -> bool:
    # Dividing turns and scales the plane, so that the line runs from 0 to 1.
    seen = (point - start) / (end - start)
    return 0 < seen.real < 1 and abs(seen.imag * (end - start)) < _MIN_GAP_TO_LINE
