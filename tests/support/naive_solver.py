"""Solves a tiny ruleset by the plain rules alone: no symmetry, no tables, no kernels."""

from collections import defaultdict, deque
from contextlib import suppress
from functools import cache
from itertools import combinations, product

from engine import ImpossiblePosition, Position, Side
from engine.notation import check_possible
from engine.solution import Value


def every_position(ruleset):
    """All that `parse_position` accepts."""
    points = [1 << index for index in range(len(ruleset.board.points))]
    for tigers in combinations(points, len(ruleset.tigers)):
        free = [point for point in points if point not in tigers]
        for killed, turn in product(range(ruleset.kills_to_win + 1), Side):
            for count in range(ruleset.goats - killed + 1):
                shed = ruleset.goats - killed - count
                for goats in combinations(free, count):
                    with suppress(ImpossiblePosition):
                        yield check_possible(
                            Position(ruleset, sum(tigers), sum(goats), turn, shed, killed)
                        )


@cache
def solve_naively(ruleset):
    """Each position's (winner, plies to the end), or (None, None) for a draw."""
    values, parents, moves_left, decided = {}, defaultdict(list), {}, deque()
    for position in every_position(ruleset):
        moves = position.legal_moves()
        moves_left[position] = len(moves)
        for move in moves:
            parents[position.after(move)].append(position)
        if position.result:
            values[position] = (position.result.winner, 0)
            decided.append(position)
    while decided:
        position = decided.popleft()
        winner, plies = values[position]
        for parent in parents[position]:
            moves_left[parent] -= 1
            if parent not in values and (parent.turn is winner or not moves_left[parent]):
                values[parent] = (winner, plies + 1)
                decided.append(parent)
    return {position: values.get(position, (None, None)) for position in moves_left}


def assert_agrees_with_naive_solver(solution, ruleset):
    for position, (winner, plies) in solve_naively(ruleset).items():
        stored = plies == 0 or not position.goats_in_shed
        assert solution.value(position) == Value(winner, plies if stored else None), position
