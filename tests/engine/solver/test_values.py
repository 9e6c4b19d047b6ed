from dataclasses import replace
from random import Random

import pytest

from engine import BAGH_CHAL, GOAT, HULI_MANE, TIGER, Position, Ruleset
from engine.solution import Solution, Value
from engine.solution.verification import contradictions, sample_positions
from engine.solver import solve
from tests.support.naive_solver import assert_agrees_with_naive_solver, solve_naively
from tests.support.small_board import SMALL, grid

pytestmark = pytest.mark.slow

TINY_RULESETS = [
    SMALL,
    SMALL.with_purple("a1 b1 c1"),
    replace(SMALL, id="opening", opening_goats=3),
    replace(SMALL, id="diagonals", board=grid(3, 3, "a1 b2 c3", "c1 b2 a3"), kills_to_win=3),
    replace(SMALL, id="filled-at-once", goats=7, opening_goats=7),
    replace(SMALL, id="under-a-word", tigers=("a1", "b1", "c1", "a2"), goats=4),
    replace(SMALL, id="one-goat", goats=1, kills_to_win=1),
    replace(SMALL, id="no-jumps", board=grid(2, 2), tigers=("a1",), goats=2),
    replace(SMALL, id="some-on-the-board", start_goats={"b1": 1, "b3": 1}, opening_goats=2),
    replace(SMALL, id="no-shed", goats=3, start_goats={"b1": 1, "b2": 1, "b3": 1}),
]

# Large enough for several blocks, for bits that cross between words, and for every table.
LARGER_RULESETS = [
    Ruleset("wide", grid(5, 4, "a1 b2 c3 d4", "e1 d2 c3 b4"), ("a1", "e1"), 15, kills_to_win=4),
    Ruleset("crowded", grid(4, 4), ("a1", "d1", "a4", "d4"), 9, opening_goats=3, kills_to_win=3),
    replace(BAGH_CHAL, id="lone-tiger", tigers=("a1",), goats=10, kills_to_win=1),
    Ruleset("seeded", grid(4, 3), ("a1", "d1"), 7, 2, 3, start_goats={"b3": 1, "c3": 1}),
]


def test_the_small_board_has_every_outcome_in_both_phases():
    unfinished = [(p, winner) for p, (winner, plies) in solve_naively(SMALL).items() if plies != 0]

    assert {(p.goats_in_shed > 0, winner) for p, winner in unfinished} == {
        (placing, winner) for placing in (True, False) for winner in (GOAT, TIGER, None)
    }


@pytest.mark.parametrize("ruleset", TINY_RULESETS, ids=lambda ruleset: ruleset.id)
def test_every_position_has_the_value_that_a_naive_solver_finds(ruleset, tmp_path):
    assert_agrees_with_naive_solver(Solution(solve(ruleset, tmp_path)), ruleset)


def test_the_goats_win_huli_mane(tmp_path):
    solution = Solution(solve(HULI_MANE, tmp_path))

    assert_agrees_with_naive_solver(solution, HULI_MANE)
    assert solution.value(Position.start(HULI_MANE)).winner is GOAT


@pytest.mark.parametrize("ruleset", LARGER_RULESETS, ids=lambda ruleset: ruleset.id)
def test_values_on_a_larger_board_follow_from_their_successors(ruleset, tmp_path):
    solution = Solution(solve(ruleset, tmp_path))
    positions = list(sample_positions(ruleset, 2000, Random(1)))

    assert list(contradictions(solution, positions)) == []
    assert {solution.value(position).winner for position in positions} == {GOAT, TIGER, None}


def test_a_win_too_long_for_a_code_keeps_its_winner(tmp_path, monkeypatch):
    for module in ("engine.solver.sliding", "engine.solution.lookup"):
        monkeypatch.setattr(f"{module}.LONGEST_CODE", 5)
    solution = Solution(solve(SMALL, tmp_path))

    for position, (winner, plies) in solve_naively(SMALL).items():
        if winner and not position.goats_in_shed:
            assert solution.value(position) == Value(winner, plies if plies < 5 else None)


def test_the_file_is_the_same_on_any_number_of_threads(tmp_path):
    one, five = (solve(LARGER_RULESETS[1], tmp_path / str(n), threads=n) for n in (1, 5))

    assert one.read_bytes() == five.read_bytes()
