"""Goes through a game move by move, and finds the one that decided it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from engine.commentary import COMMENTS
from engine.game import Game
from engine.move import Move
from engine.position import Position
from engine.result import Outcome, worth
from engine.review.explaining import Choice, explain
from engine.review.judging import Judgement, accuracy, judge
from engine.review.options import Appraiser, BySearch, BySolution, Option
from engine.review.report import GraphPoint, MoveReview, Review
from engine.side import GOAT, Side
from engine.solution import DamagedSolution, Solution

SEARCH_NODES = 250_000
_TIE_BREAK_NODES = 12_000
# A longer game shares this many plies' budget, so that no record can occupy a worker for long.
_FULL_BUDGET_PLIES = 120
# By search, a side with at least these chances is still in the game.
_ALIVE = 0.35


class Weight(NamedTuple):
    """What a move counts for in its game's accuracy and deciding ply."""

    side: Side
    judgement: Judgement
    is_forced: bool
    outcome: Outcome
    chances: float
    best_chances: float


def review_game(
    start: Position,
    moves: Sequence[Move | str],
    *,
    solution: Solution | None = None,
    winner: Side | None = None,
    nodes: int = SEARCH_NODES,
) -> Review:
    """`winner` is for a game that ended off the board. `nodes` is the search's budget a move.

    Raises `InvalidMove` or `IllegalMove`.
    """
    if solution is not None:
        with suppress(DamagedSolution):  # Search takes over. `Solutions` reports the damage.
            return _review(Reviewer(start, moves, solution, nodes), winner)
    return _review(Reviewer(start, moves, None, nodes), winner)


class Reviewer:
    """Goes through one game, and can take it up at any ply."""

    def __init__(
        self, start: Position, moves: Sequence[Move | str], solution: Solution | None, nodes: int
    ) -> None:
        share = min(1, _FULL_BUDGET_PLIES / max(1, len(moves)))
        self._appraiser: Appraiser = BySearch(round(nodes * share))
        if solution is not None:
            self._appraiser = BySolution(solution, round(min(nodes, _TIE_BREAK_NODES) * share))
        self._game, self._moves = Game(_with_its_own_rules(start, moves)), moves
        self.exact = self._appraiser.exact

    def judged_moves(self, skip: int = 0) -> Iterator[tuple[MoveReview, GraphPoint, Weight]]:
        """For each move after the first `skip`, with the graph's point before it."""
        for ply, named in enumerate(self._moves):
            game, following = self._game, self._game.play(named)
            self._game = Game(following.position, following.earlier)
            if ply < skip:
                continue
            side, options = game.position.turn, self._appraiser.options(game)
            choice = _choice(self._appraiser, game.position, options, following)
            played, best = choice.played, choice.best
            yield (
                _move_review(ply + 1, choice),
                _graph_point(ply, options[0], side, self.exact),
                Weight(
                    side,
                    choice.judgement,
                    choice.is_forced,
                    played.outcome,
                    played.chances,
                    best.chances,
                ),
            )

    def summary(
        self, graph: Sequence[GraphPoint], weights: Sequence[Weight], winner: Side | None
    ) -> Review:
        """The review without its moves, once `judged_moves` has run out."""
        game, plies = self._game, len(self._moves)
        if game.result is None:
            best = self._appraiser.options(game)[0]
            last = _graph_point(plies, best, game.position.turn, self.exact)
        else:
            winner = game.result.winner
            last = GraphPoint(plies, winner or "draw", worth(winner, GOAT))
        free = [weight for weight in weights if not weight.is_forced]
        return Review(
            exact=self.exact,
            moves=(),
            accuracy={
                side: accuracy([weight.judgement for weight in free if weight.side is side])
                for side in Side
            },
            deciding_ply=_deciding_ply(weights, winner, self.exact),
            graph=(*graph, last),
        )


def _with_its_own_rules(start: Position, moves: Sequence[Move | str]) -> Position:
    """An imported game that went on past `no_progress` is judged without that rule."""
    game = Game(start)
    for move in moves:
        if game.may_be_played_on:
            out_of_reach = len(moves) + start.ruleset.no_progress_plies
            return replace(start, ruleset=replace(start.ruleset, no_progress_plies=out_of_reach))
        game = game.play(move)
    return start


def _review(reviewer: Reviewer, winner: Side | None) -> Review:
    judged = list(reviewer.judged_moves())
    moves, graph, weights = zip(*judged, strict=True) if judged else ((), (), ())
    return replace(reviewer.summary(graph, weights, winner), moves=moves)


def _choice(appraiser: Appraiser, position: Position, options: list[Option], after: Game) -> Choice:
    played = next(option for option in options if option.move == after.moves[-1])
    judgement = judge(played, options[0], position.turn, exact=appraiser.exact)
    is_drawn = after.result is not None and after.result.winner is None
    # Exact values know no history, so they don't see that a repetition threw the win away.
    if is_drawn and played.outcome is position.turn and played is not options[0]:
        judgement = Judgement.MISTAKE
    best = played if judgement is Judgement.BEST else options[0]
    line = (played.move,) if after.result else appraiser.line(position, played)
    return Choice(
        position=position,
        played=played,
        best=best,
        line=line,
        best_line=line if best is played else appraiser.line(position, best),
        judgement=judgement,
        is_forced=len(options) == 1,
        result=after.result,
        exact=appraiser.exact,
    )


def _move_review(ply: int, choice: Choice) -> MoveReview:
    code, params = explain(choice)
    return MoveReview(
        ply=ply,
        side=choice.position.turn,
        move=choice.played.move,
        judgement=choice.judgement,
        outcome_before=choice.best.outcome,
        outcome_after=choice.played.outcome,
        best_move=choice.best.move,
        line=choice.line,
        best_line=choice.best_line,
        comment=COMMENTS[code].say(params),
        comment_code=code,
        comment_params=params,
    )


def _graph_point(ply: int, best: Option, turn: Side, exact: bool) -> GraphPoint:
    """With exact values, draws stay within 0.5 of level and wins lie beyond 0.75."""
    lead = 2 * best.chances - 1 if turn is GOAT else 1 - 2 * best.chances
    if exact:
        won = worth(best.outcome, GOAT)
        lead = won * 0.875 + lead / 8 if won else lead / 2
    return GraphPoint(ply, best.outcome, round(lead, 3))


def _deciding_ply(weights: Sequence[Weight], winner: Side | None, exact: bool) -> int | None:
    """The fault that the game never came back from. None if it was not decided by one."""
    numbered = list(enumerate(weights, start=1))
    blunders = [ply for ply, move in numbered if move.judgement is Judgement.BLUNDER]
    if winner is None:
        return blunders[-1] if blunders else None
    if exact:
        return blunders[-1] if blunders and weights[-1].outcome is winner else None

    losers = [(ply, move) for ply, move in numbered if move.side is not winner]
    last_alive = max((ply for ply, move in losers if move.best_chances >= _ALIVE), default=0)
    costs = {
        ply: move.best_chances - move.chances
        for ply, move in losers
        if ply >= last_alive and move.judgement.is_fault and move.chances < _ALIVE
    }
    return max(costs, key=costs.__getitem__, default=None)
