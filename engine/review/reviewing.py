"""Goes through a game move by move, and finds the one that decided it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from engine.commentary import COMMENTS
from engine.game import Game
from engine.move import Move
from engine.position import Position
from engine.result import worth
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
    start = _with_its_own_rules(start, moves)
    share = min(1, _FULL_BUDGET_PLIES / max(1, len(moves)))
    if solution is not None:
        with suppress(DamagedSolution):  # Search takes over. `Solutions` reports the damage.
            appraiser = BySolution(solution, round(min(nodes, _TIE_BREAK_NODES) * share))
            return _review(appraiser, start, moves, winner)
    return _review(BySearch(round(nodes * share)), start, moves, winner)


def _with_its_own_rules(start: Position, moves: Sequence[Move | str]) -> Position:
    """An imported game that went on past `no_progress` is judged without that rule."""
    game = Game(start)
    for move in moves:
        if game.may_be_played_on:
            out_of_reach = len(moves) + start.ruleset.no_progress_plies
            return replace(start, ruleset=replace(start.ruleset, no_progress_plies=out_of_reach))
        game = game.play(move)
    return start


def _review(
    appraiser: Appraiser, start: Position, moves: Sequence[Move | str], winner: Side | None
) -> Review:
    game, choices, graph = Game(start), [], []
    for ply, named in enumerate(moves):
        following = game.play(named)
        options = appraiser.options(game)
        graph.append(_graph_point(ply, options[0], game.position.turn, appraiser.exact))
        choices.append(_choice(appraiser, game.position, options, following))
        game = Game(following.position, following.earlier)

    if game.result is None:
        best = appraiser.options(game)[0]
        graph.append(_graph_point(len(moves), best, game.position.turn, appraiser.exact))
    else:
        winner = game.result.winner
        graph.append(GraphPoint(len(moves), winner or "draw", worth(winner, GOAT)))

    free = [choice for choice in choices if not choice.is_forced]
    return Review(
        exact=appraiser.exact,
        moves=tuple(_move_review(ply, choice) for ply, choice in enumerate(choices, start=1)),
        accuracy={
            side: accuracy([choice.judgement for choice in free if choice.position.turn is side])
            for side in Side
        },
        deciding_ply=_deciding_ply(choices, winner),
        graph=tuple(graph),
    )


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


def _deciding_ply(choices: Sequence[Choice], winner: Side | None) -> int | None:
    """The fault that the game never came back from. None if it was not decided by one."""
    numbered = list(enumerate(choices, start=1))
    blunders = [ply for ply, choice in numbered if choice.judgement is Judgement.BLUNDER]
    if winner is None:
        return blunders[-1] if blunders else None
    if choices and choices[-1].exact:
        return blunders[-1] if blunders and choices[-1].played.outcome is winner else None

    losers = [(ply, choice) for ply, choice in numbered if choice.position.turn is not winner]
    last_alive = max((ply for ply, choice in losers if choice.best.chances >= _ALIVE), default=0)
    costs = {
        ply: choice.best.chances - choice.played.chances
        for ply, choice in losers
        if ply >= last_alive and choice.judgement.is_fault and choice.played.chances < _ALIVE
    }
    return max(costs, key=costs.__getitem__, default=None)
