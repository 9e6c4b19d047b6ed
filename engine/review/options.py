"""What each move in a position is worth, and how play would go on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from engine.game import Game
from engine.move import Move
from engine.outcome import Outcome, searched_prospect, solved_prospect, worst_last, worth
from engine.position import Position
from engine.review.orientation import scored_evenly
from engine.search.perfect import best_moves
from engine.search.searching import ScoredMove
from engine.side import Side
from engine.solution import Solution, Value, measured_value, values_in_game
from engine.solution.distances import measured_line

LINE_PLIES = 7
_LINE_NODES = 12_000
# Far from the sliding phase only a short win can be proven, and few nodes do that.
_LAST_PLACEMENTS = 5
_LATE_DISTANCE_NODES, _EARLY_DISTANCE_NODES = 8_000, 1_500
_PLAUSIBLE_MOVES = 4
_PLAINLY_WORSE = 250


@dataclass(frozen=True, slots=True)
class Option:
    """`plies` runs to the end of the game and counts this move. `score` is the search's estimate
    for the side that moves, and `line` the play that it expects."""

    move: Move
    outcome: Outcome
    plies: int | None
    score: int
    line: tuple[Move, ...]
    drawn_by_no_progress: bool = False

    @property
    def outcome_in_time(self) -> Outcome:
        return "draw" if self.drawn_by_no_progress else self.outcome


class Comparison(NamedTuple):
    """The move that was played, the one to hold it against, and all that were legal."""

    played: Option
    best: Option
    options: list[Option]


class Appraiser(Protocol):
    exact: bool

    def options(self, game: Game) -> list[Option]:
        """Every legal move, best first."""

    def compare(self, game: Game, move: Move) -> Comparison: ...

    def line(self, position: Position, option: Option) -> tuple[Move, ...]:
        """The move, then best play by both sides."""


class BySearch:
    exact = False

    def __init__(self, nodes: int) -> None:
        self._nodes = nodes

    def options(self, game: Game) -> list[Option]:
        scored = scored_evenly(game, self._nodes // 2)
        return [_searched(each, game.position.turn) for each in scored]

    def compare(self, game: Game, move: Move) -> Comparison:
        side, options = game.position.turn, self.options(game)
        budgets = self._nodes // 2, self._nodes * 2
        closer = _look_closer(game, _find(options, move), options[0], budgets)
        played, best = (_searched(option, side) for option in closer)
        if worth(best.outcome, side) < 0:  # Both lose after all, but a third move may not.
            others = (option for option in options if option.move not in (move, best.move))
            best = max(best, *others, played, key=lambda option: option.score)
        return Comparison(played, best, options)

    def line(self, position: Position, option: Option) -> tuple[Move, ...]:
        return option.line[:LINE_PLIES]


class BySolution:
    """The solution ranks the moves. A search tells apart those that it values the same."""

    exact = True

    def __init__(self, solution: Solution, nodes: int) -> None:
        self._solution, self._nodes = solution, nodes

    def options(self, game: Game) -> list[Option]:
        return self._ranked(game, self._nodes // 12, self._distance_nodes(game.position))

    def compare(self, game: Game, move: Move) -> Comparison:
        position, options = game.position, self.options(game)
        played, best = _find(options, move), options[0]
        is_slower = played.outcome is position.turn and best.plies is not None
        if played.plies is None and (is_slower or played.outcome != best.outcome):
            # The first search left it out, or was shared with all the quicker wins.
            nodes = self._distance_nodes(position)
            after = measured_value(self._solution, position.after(move), nodes)
            played = replace(played, plies=solved_prospect(after)[1])
        if played.outcome == "draw" == best.outcome and played.score < best.score:
            # To set the most traps is as good a plan as the search's.
            sharpest = best_moves(game, self._solution)
            best = next(o for o in options if o.move in sharpest) if move in sharpest else best
        if (played.outcome, played.plies) == (best.outcome, best.plies) and played.plies is None:
            budgets = [self._nodes // 6]
            if any(option.move == move for option in options[:_PLAUSIBLE_MOVES]):
                budgets.append(self._nodes)
            played, best = _look_closer(Game(position), played, best, budgets)
        return Comparison(played, best, options)

    def line(self, position: Position, option: Option) -> tuple[Move, ...]:
        """Follows the search for as long as the solution agrees, which saves most look-ups."""
        line, expected = [option.move], list(option.line[1:])
        position = position.after(option.move)
        if option.plies is not None and position.goats_in_shed:
            nodes = self._distance_nodes(position)
            expected = measured_line(self._solution, position, nodes) or expected
        while len(line) < LINE_PLIES and position.result is None:
            if not expected or not self._is_optimal(position, expected[0]):
                nodes = min(self._nodes, _LINE_NODES)
                expected = list(self._ranked(Game(position), nodes, 0)[0].line)
            line.append(expected.pop(0))
            position = position.after(line[-1])
        return tuple(line)

    def _distance_nodes(self, position: Position) -> int:
        is_late = position.goats_in_shed <= _LAST_PLACEMENTS
        return min(self._nodes // 5, _LATE_DISTANCE_NODES if is_late else _EARLY_DISTANCE_NODES)

    def _is_optimal(self, position: Position, move: Move) -> bool:
        before, after = self._solution.value(position), self._solution.value(position.after(move))
        _, plies = solved_prospect(after)
        return after.winner is before.winner and before.plies in (None, plies)

    def _ranked(self, game: Game, nodes: int, distance_nodes: int) -> list[Option]:
        side = game.position.turn
        values = values_in_game(self._solution, game, distance_nodes, keeping_only=True)

        def rank(option: Option) -> tuple[float, float]:
            is_repeated = game.earlier.count(str(game.position.after(option.move))) > 1
            is_spoilt = option.drawn_by_no_progress or (is_repeated and option.outcome is side)
            return worst_last(option.outcome, option.plies, side, is_spoilt)

        scored = scored_evenly(Game(game.position), nodes)
        return sorted((_solved(each, values[each.move]) for each in scored), key=rank)


def _look_closer(
    game: Game, played: Option, best: Option, budgets: Sequence[int]
) -> tuple[Option, Option]:
    """Before a move is marked down, deeper searches of just these two may clear it.

    Without them, a player who sees further than the first search would seem to err.
    """
    for budget in budgets:
        if played.score >= best.score:
            break
        found = {each.move: each for each in scored_evenly(game, budget, [best.move, played.move])}
        played, best = (
            replace(option, score=found[option.move].score, line=found[option.move].line)
            for option in (played, best)
        )
        if best.score - played.score > _PLAINLY_WORSE:
            break
    return played, played if played.score >= best.score else best


def _find(options: list[Option], move: Move) -> Option:
    return next(option for option in options if option.move == move)


def _searched(scored: ScoredMove | Option, side: Side) -> Option:
    return Option(scored.move, *searched_prospect(scored.score, side), scored.score, scored.line)


def _solved(scored: ScoredMove, after: Value) -> Option:
    prospect = solved_prospect(after)
    return Option(scored.move, *prospect, scored.score, scored.line, after.drawn_by_no_progress)
