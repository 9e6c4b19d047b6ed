"""Translates rulesets, positions and moves into the kernels' terms, and back."""

from collections import defaultdict
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.board import Board, indices
from engine.errors import InvalidRuleset
from engine.move import STOP, Move
from engine.position import Position, stack_sizes
from engine.ruleset import Ruleset
from engine.search.kernels.layout import (
    MAX_DIRECTIONS,
    MAX_MOVES,
    MAX_POINTS,
    NOWHERE,
    RULES,
    STOP_MOVE,
    State,
)
from engine.search.weights import weights_for
from engine.side import GOAT, TIGER


@lru_cache(maxsize=128)
def encode_ruleset(ruleset: Ruleset) -> NDArray[Any]:
    """One `RULES` record. Every search of the ruleset shares it, so none may write to it."""
    board = ruleset.board
    steps: dict[int, int] = defaultdict(int)
    jumps: dict[tuple[int, int], int] = defaultdict(int)
    for point, neighbours in enumerate(board.neighbours):
        for other in indices(neighbours):
            steps[abs(other - point)] |= 1 << min(point, other)
        for over, landing in ruleset.jumps[point]:
            if point < landing:
                jumps[over - point, landing - over] |= 1 << over
    # Between two points where goats may stack, a step can be open in both directions at once.
    restack = ruleset.restack_set
    two_way_steps = sum((board.neighbours[p] & restack).bit_count() for p in indices(restack)) // 2
    if (
        len(board.points) > MAX_POINTS
        or max(len(steps), len(jumps)) > MAX_DIRECTIONS
        or sum(ends.bit_count() for ends in steps.values()) + two_way_steps > MAX_MOVES
    ):
        raise InvalidRuleset(
            f"The search handles boards of up to {MAX_POINTS} points, {MAX_MOVES} steps and "
            f"{MAX_DIRECTIONS} directions."
        )
    if any(min(distances) < 0 for distances in jumps):
        raise InvalidRuleset("The search needs each line to pass its points in reading order.")

    encoded = np.zeros(1, RULES)
    rules = encoded[0]
    rules["points"] = rules["havens"] = (1 << len(board.points)) - 1
    rules["kills_to_win"] = ruleset.kills_to_win
    rules["no_progress_plies"] = ruleset.no_progress_plies
    rules["shed_after_opening"] = max(0, ruleset.shed - ruleset.opening_goats)
    rules["chains"], rules["restack_points"] = ruleset.chains, restack
    rules["stack_points"] = board.point_set(ruleset.stack_points)
    for name in ruleset.stack_points:
        rules["stack_units"][board.index[name]] = _stack_unit(ruleset, name)
    rules["neighbours"][: len(board.points)] = board.neighbours
    rules["step_directions"], rules["jump_directions"] = len(steps), len(jumps)
    for direction, step in enumerate(sorted(steps.items())):
        rules["steps"][direction] = step
    for direction, (distances, middles) in enumerate(sorted(jumps.items())):
        rules["jumps"][direction] = (*distances, middles)
        rules["havens"] &= ~middles
    rules["crossings"] = sum(
        1 << point for point, around in enumerate(board.neighbours) if around.bit_count() > 4
    )
    for field, weights in weights_for(ruleset).items():
        rules[field] = weights
    return encoded


def _stack_unit(ruleset: Ruleset, point: str) -> int:
    return 1 << 8 * ruleset.stack_points.index(point)


def encode_position(position: Position) -> State:
    ruleset = position.ruleset
    return State(
        position.tigers,
        position.goats,
        position.goats_in_shed,
        position.goats_killed,
        int(position.turn is TIGER),
        sum((size - 1) * _stack_unit(ruleset, point) for point, size in position.stack_sizes),
        encode_move(position.chain, ruleset.board) if position.chain else 0,
    )


def decode_position(state: State, ruleset: Ruleset) -> Position:
    extra = {at: state.stacks // _stack_unit(ruleset, at) & 0x7F for at in ruleset.stack_points}
    return Position(
        ruleset,
        state.tigers,
        state.goats,
        TIGER if state.tigers_turn else GOAT,
        state.shed,
        state.killed,
        stack_sizes({point: 1 + goats for point, goats in extra.items()}),
        decode_move(state.chain, ruleset.board) if state.chain else None,
    )


def encode_move(move: Move, board: Board) -> int:
    if move == STOP:
        return STOP_MOVE
    origin = NOWHERE if move.origin is None else board.index[move.origin]
    killed = NOWHERE if move.killed is None else board.index[move.killed]
    return board.index[move.target] | origin << 6 | killed << 12


def decode_move(code: int, board: Board) -> Move:
    if code == STOP_MOVE:
        return STOP
    origin, killed = code >> 6 & 63, code >> 12
    return Move(
        None if origin == NOWHERE else board.names[origin],
        board.names[code & 63],
        None if killed == NOWHERE else board.names[killed],
    )
