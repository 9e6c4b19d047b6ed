import hashlib
import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

from engine import GOAT, TIGER, Game
from engine.learning import fixed_sample, grade
from engine.search.perfect import best_moves
from engine.solution import Solution, Solutions
from tests.support.small_board import SMALL, solved_folder


@pytest.fixture(scope="module")
def solution():
    return Solutions(solved_folder()).find(SMALL)


@pytest.fixture(scope="module")
def sample(solution):
    return fixed_sample(SMALL, solution, 100)


def test_the_sample_never_changes_and_a_smaller_one_is_its_start(solution, sample):
    text = "\n".join(str(question.game.position) for question in sample)

    assert hashlib.sha256(text.encode()).hexdigest()[:12] == "6f763a0df2c4"
    assert len(set(text.splitlines())) == 100
    assert fixed_sample(SMALL, solution, 10) == sample[:10]
    assert all(Game.start(SMALL).play(*q.game.moves).position == q.game.position for q in sample)


def test_perfect_play_loses_nothing_and_a_side_is_blamed_for_its_own_errors(solution, sample):
    def kind_to_goats(game):
        values = solution.move_values(game.position)
        return max(values, key=lambda move: [TIGER, None, GOAT].index(values[move].winner))

    lopsided = grade(kind_to_goats, sample)

    assert grade(lambda game: best_moves(game, solution)[0], sample).share() == 0
    assert (lopsided.share(GOAT), lopsided.share(TIGER)) == (0, 1)
    assert lopsided.share() == sum(q.game.position.turn is TIGER for q in sample) / 100


def test_an_answer_that_is_no_legal_move_is_an_error(sample):
    found = grade(lambda game: None, sample)

    assert (found.share(), len(found.illegal)) == (1, 100)


def test_a_solution_can_be_passed_to_a_worker_process(solution, sample, monkeypatch, tmp_path):
    monkeypatch.chdir(solution.path.parent)
    relative = Solution(solution.path.name)
    monkeypatch.chdir(tmp_path)
    positions = [question.game.position for question in sample]

    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        values = list(pool.map(relative.value, positions, chunksize=50))

    assert values == list(map(solution.value, positions))
