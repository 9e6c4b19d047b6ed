from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import pytest

from engine import BAGH_BAKRI, BAGH_CHAL, GOAT, TIGER, Position, parse_position
from engine.solution import Solutions, Value
from engine.solution.verification import contradictions, sample_positions
from tests.support.naive_solver import assert_agrees_with_naive_solver, every_position
from tests.support.small_board import SMALL, solved_folder


@pytest.fixture
def solution():
    return Solutions(solved_folder()).find(SMALL)


def test_each_move_has_the_value_of_the_position_after_it(solution):
    position = parse_position("TG1/1GG/1GT t 0 1", SMALL)

    values = {str(move): value for move, value in solution.move_values(position).items()}

    assert solution.value(position) == Value(TIGER, 1)
    assert values["a1xc1"] == Value(TIGER, 0)
    assert values["a1-a2"] == solution.value(position.play("a1-a2")) != Value(TIGER, 0)
    assert values.keys() == {"a1-a2", "a1xc1", "c3xc1", "c3xa3"}


def test_a_finished_position_has_its_result_and_no_moves(solution):
    trapped = parse_position("TGT/G1G/G1G t 0 0", SMALL)

    assert solution.value(trapped) == Value(GOAT, 0)
    assert solution.move_values(trapped) == {}


def test_another_ruleset_s_position_is_refused(solution):
    with pytest.raises(ValueError, match="does not answer bagh-chal"):
        solution.value(Position.start(BAGH_CHAL))


def test_threads_share_a_solution(solution):
    positions = list(every_position(SMALL))[::10]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(solution.value, positions))

    assert together == list(map(Solutions(solved_folder()).find(SMALL).value, positions))


def test_a_file_of_format_1_still_opens():
    solution = Solutions(Path(__file__).with_name("format_1")).find(SMALL)

    assert_agrees_with_naive_solver(solution, SMALL)


def test_the_sample_holds_only_possible_positions_of_every_kind():
    sample = list(sample_positions(BAGH_BAKRI, 3000, Random(1)))

    assert all(parse_position(str(position)) == position for position in sample)
    assert {position.goats_in_shed for position in sample} == set(range(21))
    assert len({(p.turn, p.goats_killed, p.goats_in_shed > 0) for p in sample}) == 2 * 5 * 2


@pytest.mark.parametrize(
    ("text", "wrong"), [("T2/3/2T g 5 0", Value(GOAT)), ("TG1/1GG/1GT t 0 1", Value(TIGER, 3))]
)
def test_verification_finds_a_wrong_winner_or_distance(solution, monkeypatch, text, wrong):
    position, true_value = parse_position(text, SMALL), solution.value
    monkeypatch.setattr(solution, "value", lambda p: wrong if p == position else true_value(p))

    [found] = contradictions(solution, [position])

    assert (found.found, found.implied) == (wrong, true_value(position))
