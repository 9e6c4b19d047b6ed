"""Composing, mining and checking, on a board that a naive solver covers whole."""

from copy import deepcopy
from dataclasses import replace

import pytest

from engine import GOAT, TIGER
from engine.puzzles.checking import faults_of, likeness
from engine.puzzles.composing import Composer
from engine.puzzles.mining import Miner
from engine.puzzles.mistakes import puzzle_from
from engine.puzzles.themes import themes_of
from engine.search.strengths import RATINGS
from engine.solution import Solutions
from tests.support.naive_solver import solve_naively
from tests.support.positions import diagram
from tests.support.small_board import SMALL, solved_folder


@pytest.fixture(scope="module")
def solution():
    return Solutions(solved_folder()).find(SMALL)


@pytest.fixture(scope="module")
def puzzles(solution):
    composer = Composer(solution)
    positions = {likeness(each): each for each in solve_naively(SMALL) if not each.result}
    found = filter(None, map(composer.puzzle, positions.values()))
    return [replace(puzzle, themes=themes_of(puzzle)) for puzzle in found]


def test_just_the_moves_that_keep_the_goal_are_accepted(puzzles):
    values = solve_naively(SMALL)
    assert {puzzle.goal for puzzle in puzzles} == {"win", "draw"}
    assert {puzzle.position.turn for puzzle in puzzles} == {GOAT, TIGER}

    for puzzle in puzzles:
        wanted = puzzle.position.turn if puzzle.goal == "win" else None
        for position, step in puzzle.steps():
            winners = {
                str(move): values[position.after(move)][0] for move in position.legal_moves()
            }
            assert set(step["right"]) == {move for move in winners if winners[move] is wanted}
            assert {move: text.split()[0] for move, text in step["wrong"].items()} == {
                move: winner or "draw" for move, winner in winners.items() if winner is not wanted
            }


def test_the_check_passes_what_is_composed(puzzles, solution):
    assert [fault for puzzle in puzzles for fault in faults_of(puzzle, solution)] == []


def accept_a_wrong_move(step):
    step["right"][step["wrong"].popitem()[0]] = None


def refuse_a_right_move(step):
    step["wrong"][step["right"].popitem()[0]] = "draw"


def misname_an_outcome(step):
    move, text = step["wrong"].popitem()
    outcome, *line = text.split()
    step["wrong"][move] = " ".join(["goat" if outcome == "draw" else "draw", *line])


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (accept_a_wrong_move, "is accepted, but gives up the goal"),
        (refuse_a_right_move, "is refused, but keeps the goal"),
        (misname_an_outcome, "does not hold"),
        (lambda step: step["wrong"].popitem(), "not the legal ones"),
        (lambda step: step["wrong"].update(z9="draw"), "no point z9"),
    ],
)
def test_the_check_finds_each_kind_of_fault(puzzles, solution, spoil, fault):
    step = deepcopy(puzzles[0].first_step)
    spoil(step)

    assert fault in " ".join(faults_of(replace(puzzles[0], first_step=step), solution))


def test_a_seed_gives_the_same_puzzles_each_time(solution, monkeypatch):
    monkeypatch.setitem(RATINGS, SMALL.id, RATINGS["bagh-chal"])

    first, again = (list(Miner(3).mine(SMALL, solution, 1)) for _ in range(2))

    assert first
    assert first == again
    assert [fault for puzzle in first for fault in faults_of(puzzle, solution)] == []


def test_with_a_solution_a_blunder_becomes_an_exact_puzzle(puzzles, solution):
    position, step = puzzles[0].position, puzzles[0].first_step
    wrong, right = (position.parse_move(next(iter(step[kind]))) for kind in ("wrong", "right"))

    puzzle = puzzle_from(position, wrong, solution)

    assert (puzzle.exact, puzzle.goal) == (True, puzzles[0].goal)
    assert puzzle.first_step["right"] == dict.fromkeys(step["right"])
    assert puzzle_from(position, right, solution) is None


def test_without_one_a_search_judges_it():
    position = diagram("""
        T G . . T
        . . . . .
        . . . . .
        . . . . .
        T . . . T
    """)

    puzzle = puzzle_from(position, position.parse_move("d1"), None)

    assert not puzzle.exact
    assert puzzle.judge(["c1"]).status == "solved"
    assert puzzle.judge(["d1"]).refutation[0] in ("a1xc1", "e1xc1")
