from dataclasses import dataclass

from engine.side import Side


@dataclass(frozen=True, slots=True)
class Value:
    """How a position ends with best play, whatever came before it. A draw has no winner.

    `plies` counts to the end, with the winner hurrying and the loser resisting. It is 0 for a
    finished position, and None for a draw, while the shed holds a goat, and beyond 252.
    """

    winner: Side | None
    plies: int | None = None
