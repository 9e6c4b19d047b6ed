"""A game as small numbers, which are the same for all its symmetric images.

They are stored, so the way in which they are worked out may never change.
"""

import hashlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from engine import Move, Position
from engine.symmetry import Symmetry, symmetries

DIGEST_BITS = 48
_MARK_BYTES = 2

WINNERS = ("goat", "", "tiger")
NO_MOVE = 0


class Step(NamedTuple):
    """What a game did in a position."""

    digest: int
    # A `move_number`, or `NO_MOVE` where the game ended.
    move: int
    # False if the game had stood here before.
    is_arrival: bool
    # The place in `WINNERS`.
    winner: int


def digest_of(position: Position) -> int:
    text = f"{position.ruleset.id} {_upright(position)[0]}"
    return int.from_bytes(hashlib.blake2s(text.encode(), digest_size=DIGEST_BITS // 8).digest())


@lru_cache(maxsize=4096)
def move_number(position: Position, move: Move) -> int:
    """From 1. Moves that mirror each other in a symmetric position have the same."""
    image, turns = _upright(position)
    name = min(str(turn.move(move)) for turn in turns)
    return sum(str(legal) <= name for legal in image.legal_moves())


def path_of(start: Position, moves: Iterable[str]) -> Iterator[tuple[Position, Move | None]]:
    """Each position, with the move that was made in it."""
    for text in moves:
        move = start.parse_move(text)
        yield start, move
        start = start.after(move)
    yield start, None


def steps_of(path: Iterable[tuple[Position, Move | None]], winner: str) -> list[Step]:
    """A game counts once for a position, and once for each different move that it made there."""
    steps: dict[tuple[int, int], Step] = {}
    visited = set()
    for position, move in path:
        digest, number = digest_of(position), move_number(position, move) if move else NO_MOVE
        step = Step(digest, number, digest not in visited, WINNERS.index(winner))
        steps.setdefault((digest, number), step)
        visited.add(digest)
    return list(steps.values())


def marks_of(positions: Iterable[Position]) -> bytes:
    """Too short to prove that a game reached a position, but they rule out nearly all others."""
    return b"".join(digest_of(each).to_bytes(8)[-_MARK_BYTES:] for each in positions)


def plies_to_search(marks: bytes, position: Position) -> int:
    """The game did not stand in this position after so many plies, or later."""
    return marks.rfind(marks_of([position])) // _MARK_BYTES + 1


@lru_cache(maxsize=4096)
def _upright(position: Position) -> tuple[Position, list[Symmetry]]:
    """The one image that stands for all of a position's, and every symmetry that leads to it."""
    turns = symmetries(position.ruleset)
    # Comparing the tigers first mostly leaves one image to make, where `canonical` makes all.
    tigers = [turn.point_set(position.tigers) for turn in turns]
    least = min(tigers)
    images = [(t.position(position), t) for t, at in zip(turns, tigers, strict=True) if at == least]
    image = min((each for each, _ in images), key=str)
    return image, [turn for each, turn in images if each == image]
