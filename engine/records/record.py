"""A recorded game, whatever its format."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate

from engine.game import Game
from engine.move import Move
from engine.position import Position
from engine.side import GOAT, TIGER, Side

ABORTED = "aborted"
# A result that the record states without saying how it came about.
UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Ply:
    """A move, the comment after it, and the time that its player had left."""

    move: Move
    comment: str = ""
    clock_ms: int | None = None


@dataclass(frozen=True, slots=True)
class Ending:
    """How a game ended, by the rules or otherwise. A draw and an aborted game have no winner."""

    winner: Side | None
    reason: str


@dataclass(frozen=True)
class Record:
    """A game, finished or not.

    `tags` describe it (Event, Goat, Tiger, Date...). What the other fields hold is not among them.
    `comment` stands before the first move.
    """

    start: Position
    plies: tuple[Ply, ...] = ()
    ending: Ending | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    comment: str = ""

    @classmethod
    def from_game(cls, game: Game, start: Position | None = None) -> "Record":
        """The record of a game that was played from `start`, by default its ruleset's own."""
        return cls(
            start or Position.start(game.position.ruleset),
            tuple(Ply(move) for move in game.moves),
            Ending(game.result.winner, game.result.reason) if game.result else None,
        )

    @property
    def moves(self) -> list[Move]:
        return [ply.move for ply in self.plies]

    @property
    def has_custom_start(self) -> bool:
        return self.start != Position.start(self.start.ruleset)

    def positions(self) -> list[Position]:
        """The start, then the position after each ply."""
        return list(accumulate(self.moves, Position.after, initial=self.start))


# Results as records write them. Goats move first, so `1-0` is their win.
UNFINISHED = "*"
DRAW = "1/2-1/2"
WINNERS: dict[str, Side | None] = {"1-0": GOAT, "0-1": TIGER, DRAW: None}


def score(ending: Ending | None) -> str:
    if ending is None or ending.reason == ABORTED:
        return UNFINISHED
    return next(text for text, winner in WINNERS.items() if winner is ending.winner)
