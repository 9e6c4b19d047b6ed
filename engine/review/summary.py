"""What a game's moves add up to: each side's accuracy, and the move that decided it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from engine.result import worth
from engine.review.judgement import Judgement
from engine.review.report import GraphPoint, NoDecidingMove
from engine.side import GOAT, Side

# By search, a side with at least these chances is still in the game.
_ALIVE = 0.35
_RANDOM_PLAY = 20


class Weight(NamedTuple):
    """What a move counts for. `random_cost` is the mean `cost` of all the moves that were legal."""

    side: Side
    judgement: Judgement
    is_forced: bool
    is_turning_point: bool
    cost: float
    random_cost: float
    chances: float
    best_chances: float


def accuracy(weights: Sequence[Weight], side: Side) -> float | None:
    """100 for giving nothing away, and `_RANDOM_PLAY` for as much as random moves would have.

    So a position counts for as much as could go wrong in it, and not at all if its moves are alike.
    """
    own = [weight for weight in weights if weight.side is side and not weight.is_forced]
    if not own:
        return None
    cost, random_cost = sum(w.cost for w in own), sum(w.random_cost for w in own)
    return round(100 * math.pow(_RANDOM_PLAY / 100, cost / random_cost if random_cost else 0), 1)


def deciding_ply(
    weights: Sequence[Weight], graph: Sequence[GraphPoint], winner: Side | None, exact: bool
) -> int | NoDecidingMove:
    """The fault that the game never came back from, or why there was none."""
    turns = [ply for ply, move in enumerate(weights, start=1) if move.is_turning_point]
    if winner is None:
        return turns[-1] if turns else NoDecidingMove.NO_BLUNDER
    if exact:
        if not graph[-1].is_won_by(winner):
            return NoDecidingMove.ENDED_EARLY
        return turns[-1] if turns else NoDecidingMove.WON_FROM_START
    if all(point.is_won_by(winner) for point in graph):
        return NoDecidingMove.WON_FROM_START
    if (1 - worth(winner, GOAT) * graph[-1].advantage) / 2 >= _ALIVE:
        return NoDecidingMove.ENDED_EARLY
    return _costliest_fault(weights, winner.opponent) or NoDecidingMove.GRADUAL


def _costliest_fault(weights: Sequence[Weight], loser: Side) -> int | None:
    """Of those since the loser was last in the game."""
    moves = [(ply, move) for ply, move in enumerate(weights, start=1) if move.side is loser]
    last_alive = max((ply for ply, move in moves if move.best_chances >= _ALIVE), default=0)
    costs = {
        ply: move.best_chances - move.chances
        for ply, move in moves
        if ply >= last_alive and move.judgement.is_fault and move.chances < _ALIVE
    }
    return max(costs, key=costs.__getitem__, default=None)
