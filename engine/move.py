"""A move, and its notation."""

import re
from dataclasses import dataclass

from engine.errors import InvalidMove, quote
from engine.ruleset import Ruleset

_NOTATION = re.compile(r"(?:([a-z][0-9])\s*[-x]?\s*)?([a-z][0-9])", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Move:
    """A placement has no origin; a kill names the point of the goat that is killed.

    `STOP` names no point at all.
    """

    origin: str | None
    target: str
    killed: str | None = None

    def __str__(self) -> str:
        if self.origin is None:
            return self.target
        return f"{self.origin}{'x' if self.killed else '-'}{self.target}"

    @property
    def is_progress(self) -> bool:
        """Placements and kills can't be undone, so no earlier position can stand again.

        `STOP` counts with the kill that it follows.
        """
        return self.origin is None or self.killed is not None


STOP = Move(None, "stop")
"""Ends a chain of jumps that could go on."""


def read_points(text: str, ruleset: Ruleset) -> tuple[str | None, str]:
    """The origin and target that a move's text names. Two points name at most one move."""
    if ruleset.chains and text.strip().lower() == STOP.target:
        return STOP.origin, STOP.target
    match = _NOTATION.fullmatch(text.strip())
    if match is None:
        raise InvalidMove(
            f"{quote(text)} is not a move. Write c3 to place, a1-b2 to slide or a1xc3 to kill."
        )
    origin, target = match[1] and match[1].lower(), match[2].lower()
    for name in (origin, target):
        if name is not None and name not in ruleset.board.index:
            raise InvalidMove(f"This board has no point {name}.")
    return origin, target
