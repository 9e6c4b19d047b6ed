from dataclasses import replace
from functools import reduce

import pytest

from engine import Position
from engine.solution import Solutions, Value, measured_moves, measured_value
from engine.solution.distances import measured_line
from engine.symmetry import symmetries
from tests.support.naive_solver import solve_naively
from tests.support.small_board import SMALL, solved_folder


@pytest.fixture(scope="module")
def solution():
    return Solutions(solved_folder()).find(SMALL)


def decided_placements(ruleset, every):
    values = solve_naively(ruleset)
    return [p for p, (_, plies) in values.items() if p.goats_in_shed and plies][::every]


@pytest.mark.parametrize("ruleset", [SMALL, replace(SMALL, opening_goats=3)], ids=["one", "three"])
def test_distances_in_the_placement_phase_are_those_of_a_naive_solver(solution, ruleset):
    positions, true = decided_placements(ruleset, 11), solve_naively(ruleset)

    for position in positions:
        assert measured_value(solution, position) == Value(*true[position]), position
        for move, value in measured_moves(solution, position).items():
            assert value == Value(*true[position.after(move)]), (position, move)
        line = measured_line(solution, position)
        assert line
        assert true[reduce(Position.after, line, position)][1] == true[position][1] - len(line)
    assert max(true[position][1] for position in positions) > 10


def test_a_small_budget_leaves_out_only_the_longest_and_treats_images_alike(solution):
    true, partly_measured = solve_naively(SMALL), 0
    for position in decided_placements(SMALL, 23):
        values = measured_moves(solution, position, nodes=12)
        for move, value in values.items():
            winner, plies = true[position.after(move)]
            known = [v.plies for v in values.values() if v.winner is winner and v.plies is not None]
            if value.plies is None and known:
                partly_measured += 1
                assert plies >= max(known)
            assert value in (Value(winner), Value(winner, plies))
        for symmetry in symmetries(SMALL):
            image = measured_moves(solution, symmetry.position(position), nodes=12)
            assert image == {symmetry.move(move): value for move, value in values.items()}
    assert partly_measured
