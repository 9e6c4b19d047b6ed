"""A game in progress."""

from dataclasses import dataclass
from functools import cached_property

from engine.catalogue import BAGH_BAKRI, BAGH_CHAL
from engine.move import Move, read_points
from engine.position import Position
from engine.refusals import game_over
from engine.result import Reason, Result
from engine.ruleset import Ruleset


@dataclass(frozen=True)
class Game:
    """A position with the history that the draw rules need.

    `earlier` holds, in notation and oldest first, the positions that came before this one since
    the last placement or kill. `Game(position, earlier)` resumes a game without replaying it.
    `moves` holds what was played through `play`.
    """

    position: Position
    earlier: tuple[str, ...] = ()
    moves: tuple[Move, ...] = ()

    @classmethod
    def start(cls, ruleset: Ruleset = BAGH_BAKRI) -> "Game":
        return cls(Position.start(ruleset))

    @cached_property
    def result(self) -> Result | None:
        if (result := self.position.result) is not None:
            return result
        if self.earlier and self.earlier.count(str(self.position)) >= 2:
            return Result(None, Reason.REPETITION)
        if len(self.earlier) >= self.position.ruleset.no_progress_plies:
            return Result(None, Reason.NO_PROGRESS)
        return None

    @property
    def may_be_played_on(self) -> bool:
        """Whether only `no_progress` ends it, in the ruleset that other programs play without
        that rule. A record of such a game may go on, though no game played here does."""
        is_stalled = self.result is not None and self.result.reason is Reason.NO_PROGRESS
        return is_stalled and self.position.ruleset == BAGH_CHAL

    def legal_moves(self) -> list[Move]:
        return [] if self.result else self.position.legal_moves()

    def play(self, *moves: Move | str) -> "Game":
        """The game after these moves. Raises `InvalidMove` or `IllegalMove`."""
        game = self
        for move in moves:
            game = game._play_one(move)
        return game

    def _play_one(self, named: Move | str) -> "Game":
        if self.result is not None:
            read_points(str(named), self.position.ruleset)
            raise game_over(self.result)
        move = self.position.parse_move(named)
        earlier = () if move.is_progress else (*self.earlier, str(self.position))
        return Game(self.position.after(move), earlier, (*self.moves, move))
