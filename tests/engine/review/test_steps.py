import json

import pytest

from engine import GOAT, Position
from engine.review import review_game
from engine.review.steps import review_step
from tests.support.positions import random_game
from tests.support.small_board import SMALL

START = Position.start(SMALL)
OPTIONS = {"nodes": 300, "winner": GOAT}


def moves_of(seed):
    return [str(move) for move in random_game(SMALL, seed, plies=24).moves]


def in_steps(moves, solution_at):
    """One move a step, with JSON between the steps. Gives the review and the number of steps."""
    reply, steps = {"progress": {}}, 0
    while "progress" in reply:
        solution = solution_at(steps)
        step = review_step(START, moves, reply["progress"], seconds=0, solution=solution, **OPTIONS)
        reply, steps = json.loads(json.dumps(step)), steps + 1
    return reply, steps


@pytest.mark.parametrize("exact", [True, False])
@pytest.mark.parametrize("seed", range(4))
def test_steps_give_the_same_review_as_one_call(solution, exact, seed):
    moves, solution = moves_of(seed), solution if exact else None

    whole = review_game(START, moves, solution=solution, **OPTIONS).to_data()

    assert in_steps(moves, lambda step: solution) == (whole, len(moves) + 1)


def test_workers_with_and_without_the_solution_finish_one_review_by_search(solution):
    moves = moves_of(1)

    review, _ = in_steps(moves, lambda step: None if step % 2 else solution)

    assert review == review_game(START, moves, **OPTIONS).to_data()


def test_a_review_that_an_older_version_began_starts_afresh():
    moves, begun = moves_of(1), {"step": 3, "exact": False, "plies": [["unreadable"]]}

    review = review_step(START, moves, begun, seconds=60, **OPTIONS)

    assert review == review_game(START, moves, **OPTIONS).to_data()
