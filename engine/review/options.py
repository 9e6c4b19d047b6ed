"""What each move in a position is worth, and how play would go on."""

from dataclasses import dataclass
from typing import Protocol

from engine.analysis import Outcome
from engine.game import Game
from engine.move import Move
from engine.position import Position
from engine.search.scores import plies_to_end, winning_chances
from engine.search.searching import score_moves
from engine.side import Side
from engine.solution import Solution, Value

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


def worth(outcome: Outcome, side: Side) -> int:
    """1 for this side's win, -1 for its loss, and 0 for a draw or an unknown outcome."""
    return 1 if outcome is side else -1 if outcome is side.opponent else 0


class BySearch:
    exact = False

    def __init__(self, nodes: int) -> None:
        self._nodes = nodes

    def options(self, game: Game) -> list[Option]:
        side, options = game.position.turn, []
        for scored in score_moves(game, nodes=self._nodes):
            plies = plies_to_end(scored.score)
            outcome = None if plies is None else side if scored.score > 0 else side.opponent
            chances = winning_chances(scored.score)
            options.append(Option(scored.move, outcome, plies, chances, scored.line))
        return options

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
        return after.winner is before.winner and before.plies in (None, _plies_with_move(after))

    def _appraise(self, position: Position) -> list[Option]:
        values = self._solution.move_values(position)
        options = [
            Option(
                scored.move,
                values[scored.move].winner or "draw",
                _plies_with_move(values[scored.move]),
                winning_chances(scored.score),
                scored.line,
            )
            for scored in score_moves(Game(position), nodes=self._nodes)
        ]

        def rank(option: Option) -> tuple[int, float]:
            gain = worth(option.outcome, position.turn)
            plies = float("inf") if option.plies is None else option.plies
            return -gain, (gain * plies if gain else 0)

        return sorted(options, key=rank)


def _plies_with_move(after: Value) -> int | None:
    return None if after.plies is None else after.plies + 1
