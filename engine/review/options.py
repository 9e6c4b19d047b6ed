"""What each move in a position is worth, and how play would go on."""

from dataclasses import dataclass
from typing import Protocol

from engine.game import Game
from engine.move import Move
from engine.outcome import Outcome, Prospect, searched_prospect, solved_prospect, worst_last
from engine.position import Position
from engine.search.scores import winning_chances
from engine.search.searching import ScoredMove, score_moves
from engine.solution import Solution

LINE_PLIES = 7


@dataclass(frozen=True, slots=True)
class Option:
    """`plies` runs to the end of the game and counts this move. `chances` are the search's
    estimate for the side that moves, from 0 to 1, and `line` the play that it expects."""

    move: Move
    outcome: Outcome
    plies: int | None
    chances: float
    line: tuple[Move, ...]


class Appraiser(Protocol):
    exact: bool

    def options(self, game: Game) -> list[Option]:
        """Every legal move, best first."""

    def line(self, position: Position, option: Option) -> tuple[Move, ...]:
        """The move, then best play by both sides."""


class BySearch:
    exact = False

    def __init__(self, nodes: int) -> None:
        self._nodes = nodes

    def options(self, game: Game) -> list[Option]:
        return [
            _option(scored, searched_prospect(scored.score, game.position.turn))
            for scored in score_moves(game, nodes=self._nodes)
        ]

    def line(self, position: Position, option: Option) -> tuple[Move, ...]:
        return option.line[:LINE_PLIES]


class BySolution:
    """The solution ranks the moves. A short search tells apart those that it values the same."""

    exact = True

    def __init__(self, solution: Solution, nodes: int) -> None:
        self._solution, self._nodes = solution, nodes
        self._known: dict[Position, list[Option]] = {}

    def options(self, game: Game) -> list[Option]:
        position = game.position
        if position not in self._known:
            self._known[position] = self._appraise(position)
        return self._known[position]

    def line(self, position: Position, option: Option) -> tuple[Move, ...]:
        """Follows the search for as long as the solution agrees, which saves most look-ups."""
        line, expected = [option.move], list(option.line[1:])
        position = position.after(option.move)
        while len(line) < LINE_PLIES and position.result is None:
            if not expected or not self._is_optimal(position, expected[0]):
                expected = list(self.options(Game(position))[0].line)
            line.append(expected.pop(0))
            position = position.after(line[-1])
        return tuple(line)

    def _is_optimal(self, position: Position, move: Move) -> bool:
        before, after = self._solution.value(position), self._solution.value(position.after(move))
        _, plies = solved_prospect(after)
        return after.winner is before.winner and before.plies in (None, plies)

    def _appraise(self, position: Position) -> list[Option]:
        values = self._solution.move_values(position)
        options = [
            _option(scored, solved_prospect(values[scored.move]))
            for scored in score_moves(Game(position), nodes=self._nodes)
        ]
        return sorted(options, key=lambda each: worst_last(each.outcome, each.plies, position.turn))


def _option(scored: ScoredMove, prospect: Prospect) -> Option:
    return Option(scored.move, *prospect, winning_chances(scored.score), scored.line)
