from dataclasses import replace
from types import SimpleNamespace

import pytest

from engine import AADU_PULI, BAGH_CHAL, SHER_BAKAR, TIGER, Board
from engine.solver import CannotSolve, estimate, solve
from engine.solver.arrangements import Arrangements
from engine.symmetry import symmetries
from tests.support.naive_solver import every_position
from tests.support.small_board import SMALL, grid


@pytest.mark.parametrize(
    ("ruleset", "symmetry_count", "arrangements"),
    [
        (BAGH_CHAL, 8, 1666),
        (BAGH_CHAL.with_purple("a3 b3 c3 d3 e3"), 4, 3254),
        (BAGH_CHAL.with_purple("c1 b2 a3"), 2, 6400),
        (BAGH_CHAL.with_purple("c1 b2 a3", "a1 b1 c1 d1 e1"), 1, 12650),
        (AADU_PULI, 2, 891),
    ],
)
def test_purple_lines_cost_symmetries(ruleset, symmetry_count, arrangements):
    assert len(symmetries(ruleset)) == symmetry_count
    assert estimate(ruleset).arrangements == len(Arrangements(ruleset)) == arrangements


def test_a_board_with_countless_symmetries_uses_none():
    [identity] = symmetries(replace(BAGH_CHAL, board=Board(BAGH_CHAL.board.points, ())))
    assert identity.images == tuple(range(25))


def test_the_estimate_counts_the_stored_positions():
    ruleset = replace(SMALL, board=grid(3, 3, "a2 b1", "a1 b2", "b2 c1"))
    assert len(symmetries(ruleset)) == 1
    sheds = [p.goats_in_shed for p in every_position(ruleset) if p.turn is TIGER]

    cost = estimate(ruleset)

    assert cost.sliding_positions == sheds.count(0)
    assert cost.placement_positions == len(sheds) - sheds.count(0)


@pytest.mark.parametrize(
    ("probe", "answer", "message"),
    [
        ("psutil.virtual_memory", {"available": 10**8}, "of memory, and 100 MB is free"),
        ("shutil.disk_usage", {"free": 5 * 10**8}, "of disk in .*, and 500 MB is free"),
    ],
)
def test_what_does_not_fit_is_refused_at_once(tmp_path, monkeypatch, probe, answer, message):
    monkeypatch.setattr(probe, lambda *_: SimpleNamespace(**answer))

    with pytest.raises(CannotSolve, match=message):
        solve(BAGH_CHAL, tmp_path, on_progress=lambda progress: pytest.fail("It started."))


@pytest.mark.parametrize(
    ("ruleset", "cause"),
    [(SHER_BAKAR, "one goat a point"), (replace(SMALL, chains=True), "one jump a turn")],
)
def test_stacks_and_chains_are_refused_with_the_reason(tmp_path, ruleset, cause):
    with pytest.raises(CannotSolve, match=cause):
        solve(ruleset, tmp_path)


def test_a_board_too_large_for_any_machine_is_refused():
    with pytest.raises(CannotSolve, match="too large"):
        estimate(replace(BAGH_CHAL, board=grid(5, 9)))
