"""Goes through a game move by move."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from statistics import fmean

from engine.commentary import COMMENTS
from engine.game import Game
from engine.move import Move
from engine.position import Position
from engine.result import worth
from engine.review.explaining import Choice, explain
from engine.review.judgement import Judgement
from engine.review.judging import cost, is_proven, judge
from engine.review.options import Appraiser, BySearch, BySolution, Option
from engine.review.orientation import standard_symmetry, turned
from engine.review.report import GraphPoint, MoveReview, NoDecidingMove, Review
from engine.review.summary import Weight, accuracy, deciding_ply
from engine.search.scores import winning_chances
from engine.side import GOAT, Side
from engine.solution import DamagedSolution, Solution

SEARCH_NODES = 250_000
# A longer game shares this many plies' budget, so that no record can occupy a worker for long.
_FULL_BUDGET_PLIES = 120


def review_game(
    start: Position,
    moves: Sequence[Move | str],
    *,
    solution: Solution | None = None,
    winner: Side | None = None,
    nodes: int = SEARCH_NODES,
) -> Review:
    """`winner` is for a game that ended off the board. `nodes` scales the searches for each move.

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
        nodes = round(nodes * min(1, _FULL_BUDGET_PLIES / max(1, len(moves))))
        self._appraiser: Appraiser = BySolution(solution, nodes) if solution else BySearch(nodes)
        self.exact = self._appraiser.exact
        start, played = _replayed(start, moves)
        symmetry = standard_symmetry(start, played)
        self._game, self._back = Game(symmetry.position(start)), symmetry.inverse
        self._moves = [symmetry.move(move) for move in played]

    def judged_moves(self, skip: int = 0) -> Iterator[tuple[MoveReview, GraphPoint, Weight]]:
        """For each move after the first `skip`, with the graph's point before it."""
        for ply, move in enumerate(self._moves):
            game, following = self._game, self._game.play(move)
            self._game = Game(following.position, following.earlier)
            if ply >= skip:
                choice, weight = _weighed(self._appraiser, game, following)
                point = _graph_point(ply, choice.best, game.position.turn, self.exact)
                yield turned(_move_review(ply + 1, choice), self._back), point, weight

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
        decided = deciding_ply(weights, [*graph, last], winner, self.exact)
        return Review(
            exact=self.exact,
            moves=(),
            accuracy={side: accuracy(weights, side) for side in Side},
            deciding_ply=decided if isinstance(decided, int) else None,
            graph=(*graph, last),
            no_deciding_move=decided if isinstance(decided, NoDecidingMove) else None,
        )


def _replayed(start: Position, moves: Sequence[Move | str]) -> tuple[Position, Sequence[Move]]:
    """An imported game that went on past `no_progress` is judged without that rule."""
    game = Game(start)
    for move in moves:
        if game.may_be_played_on:
            out_of_reach = len(moves) + 2 * start.ruleset.no_progress_plies
            unhurried = replace(start.ruleset, no_progress_plies=out_of_reach)
            return _replayed(replace(start, ruleset=unhurried), moves)
        game = game.play(move)
    return start, game.moves


def _review(reviewer: Reviewer, winner: Side | None) -> Review:
    judged = list(reviewer.judged_moves())
    moves, graph, weights = zip(*judged, strict=True) if judged else ((), (), ())
    return replace(reviewer.summary(graph, weights, winner), moves=moves)


def _weighed(appraiser: Appraiser, game: Game, after: Game) -> tuple[Choice, Weight]:
    position, side = game.position, game.position.turn
    played, best, options = comparison = appraiser.compare(game, after.moves[-1])
    judgement = judge(played, best, side, exact=appraiser.exact)
    # Exact values know no history, so they don't see that a move draws the game at once.
    is_drawn = after.result is not None and after.result.winner is None
    repeats_a_win_away = is_drawn and played.outcome_in_time is side
    if repeats_a_win_away and played.move != options[0].move:
        judgement = Judgement.MISTAKE
    elif is_drawn and (best.drawn_by_no_progress or worth(best.outcome, side) < 0):
        judgement = Judgement.BEST
    if judgement is Judgement.BEST:
        best = played
    line = (played.move,) if after.result else appraiser.line(position, played)
    choice = Choice(
        position=position,
        played=played,
        best=best,
        line=line,
        best_line=line if best is played else appraiser.line(position, best),
        judgement=judgement,
        is_forced=len(options) == 1,
        result=after.result,
        exact=appraiser.exact,
        is_proven=appraiser.exact and is_proven(comparison, side),
    )
    return choice, Weight(
        side=side,
        judgement=judgement,
        is_forced=choice.is_forced,
        is_turning_point=judgement is Judgement.BLUNDER or repeats_a_win_away,
        cost=1 if repeats_a_win_away and judgement.is_fault else cost(played, best, side),
        random_cost=fmean(cost(option, options[0], side) for option in options),
        chances=winning_chances(played.score),
        best_chances=winning_chances(best.score),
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
        exact=choice.is_proven,
        plies=choice.played.plies,
        best_plies=choice.best.plies,
        drawn_by_no_progress=choice.played.drawn_by_no_progress,
    )


def _graph_point(ply: int, best: Option, turn: Side, exact: bool) -> GraphPoint:
    """With exact values, draws stay within 0.5 of level and wins in time lie beyond 0.75."""
    lead = (2 * winning_chances(best.score) - 1) * worth(turn, GOAT)
    if exact:
        won = worth(best.outcome_in_time, GOAT)
        lead = won * 0.875 + lead / 8 if won else lead / 2
    return GraphPoint(ply, best.outcome, round(lead, 3), best.drawn_by_no_progress)
