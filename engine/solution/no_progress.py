"""Tells the wins that `no_progress` will draw, as far as distances to the end can.

A kill starts the count afresh, and a solution doesn't hold the distance to the next one. So one
line is followed: the winner hurries, and each side takes a kill only where that helps its case.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from math import inf

from engine.game import Game
from engine.move import Move
from engine.position import Position
from engine.solution.distances import NODES, measured_moves
from engine.solution.lookup import Solution, Value
from engine.symmetry import canonical


def values_in_game(
    solution: Solution, game: Game, nodes: int = NODES, *, keeping_only: bool = False
) -> dict[Move, Value]:
    """`measured_moves`, with each win marked that comes too late for this game's count."""
    values_of = cache(partial(measured_moves, solution, nodes=nodes, keeping_only=keeping_only))
    left = game.position.ruleset.no_progress_plies - len(game.earlier)
    return {
        move: replace(value, drawn_by_no_progress=_runs_out(values_of, game.position, move, left))
        for move, value in values_of(game.position).items()
    }


def _runs_out(
    values_of: Callable[[Position], dict[Move, Value]], position: Position, move: Move, left: int
) -> bool:
    """Whether the count, which has `left` plies to go, draws the game after this move."""
    while True:
        value = values_of(position)[move]
        position, _ = canonical(position.after(move))
        left = position.ruleset.no_progress_plies if move.is_progress else left - 1
        is_unmeasured = value.plies is None and position.goats_in_shed > 0
        if value.winner is None or is_unmeasured or _plies(value) <= left:
            return False
        if left <= 0:
            return True
        values = values_of(position)
        move = (
            _hurrying(values, value) if position.turn is value.winner else _stalling(values, left)
        )


def _hurrying(values: dict[Move, Value], won: Value) -> Move:
    winning = [move for move, value in values.items() if value.winner is won.winner]
    return min(winning, key=lambda move: (not move.is_progress, _plies(values[move])))


def _stalling(values: dict[Move, Value], left: int) -> Move:
    outlasting = [move for move in values if not move.is_progress and _plies(values[move]) >= left]
    return max(outlasting or values, key=lambda move: _plies(values[move]))


def _plies(value: Value) -> float:
    return inf if value.plies is None else value.plies
