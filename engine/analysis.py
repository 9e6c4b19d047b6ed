"""What every move in a position is worth: from a solution if there is one, or else by search."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from engine.game import Game
from engine.move import Move
from engine.outcome import Outcome, searched_prospect, solved_prospect, worst_last
from engine.search.searching import Limits, search
from engine.solution import DamagedSolution, Solution, values_in_game

__all__ = ["Analysis", "MoveAnalysis", "analyse"]

ANALYSIS_MS = 1_000
_ORDERING_NODES = 100_000


@dataclass(frozen=True, slots=True)
class MoveAnalysis:
    """`plies` runs to the end of the game and counts this move. `score` is the search's, for the
    side that moves. `drawn_by_no_progress` marks a win that takes longer than that rule allows."""

    move: Move
    outcome: Outcome
    plies: int | None
    score: int
    drawn_by_no_progress: bool = False


@dataclass(frozen=True, slots=True)
class Analysis:
    """The moves are best first. A game that is over has none."""

    exact: bool
    outcome: Outcome
    moves: tuple[MoveAnalysis, ...]

    @property
    def best_move(self) -> Move | None:
        return self.moves[0].move if self.moves else None

    @property
    def drawn_by_no_progress(self) -> bool:
        return bool(self.moves) and self.moves[0].drawn_by_no_progress

    def to_data(self) -> dict[str, Any]:
        return {
            "exact": self.exact,
            "outcome": self.outcome and str(self.outcome),
            "drawn_by_no_progress": self.drawn_by_no_progress,
            "best_move": self.best_move and str(self.best_move),
            "moves": [
                {
                    "move": str(analysed.move),
                    "outcome": analysed.outcome and str(analysed.outcome),
                    "plies": analysed.plies,
                    "score": analysed.score,
                    "drawn_by_no_progress": analysed.drawn_by_no_progress,
                }
                for analysed in self.moves
            ],
        }


def analyse(
    game: Game, *, solution: Solution | None = None, time_ms: float = ANALYSIS_MS
) -> Analysis:
    """An exact analysis ignores repetitions."""
    if game.result is not None:
        return Analysis(True, game.result.winner or "draw", ())
    side = game.position.turn
    if solution is not None:
        with suppress(DamagedSolution):  # Search takes over. `Solutions` reports the damage.
            return _exactly(game, solution, time_ms)
    found = search(game, Limits(time_ms=time_ms), score_all=True)
    moves = [
        MoveAnalysis(scored.move, *searched_prospect(scored.score, side), scored.score)
        for scored in found.moves
    ]
    return Analysis(False, moves[0].outcome, tuple(moves))


def _exactly(game: Game, solution: Solution, time_ms: float) -> Analysis:
    side, values = game.position.turn, values_in_game(solution, game)
    found = search(Game(game.position), Limits(_ORDERING_NODES, time_ms), score_all=True)
    moves = []
    for scored in found.moves:
        value = values[scored.move]
        prospect = solved_prospect(value)
        moves.append(MoveAnalysis(scored.move, *prospect, scored.score, value.drawn_by_no_progress))
    moves.sort(key=lambda one: worst_last(one.outcome, one.plies, side, one.drawn_by_no_progress))
    return Analysis(True, moves[0].outcome, tuple(moves))
