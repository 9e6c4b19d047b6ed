from functools import cache

import pytest

from engine import (
    AADU_PULI,
    BAGH_BAKRI,
    BAGH_CHAL,
    GOAT,
    TIGER,
    Game,
    IllegalMove,
    Position,
    parse_position,
)
from engine.records import Record
from engine.review import Judgement, review_game
from engine.solution import DamagedSolution
from tests.support.naive_solver import solve_naively
from tests.support.positions import random_game
from tests.support.small_board import SMALL


@cache
def reviewed(solution, seed):
    record = Record.from_game(random_game(SMALL, seed, plies=60))
    return record, review_game(record.start, record.moves, solution=solution, nodes=500)


def reviewed_moves(solution):
    for seed in range(60):
        record, review = reviewed(solution, seed)
        yield from zip(record.positions(), review.moves, strict=False)


def points(value, side):
    return 0 if value.winner is None else 1 if value.winner is side else -1


def test_a_blunder_is_precisely_a_move_that_worsens_the_outcome(solution):
    seen = set()
    for position, move in reviewed_moves(solution):
        before, after = solution.value(position), solution.value(position.after(move.move))

        assert move.outcome_before == (before.winner or "draw")
        assert move.outcome_after == (after.winner or "draw")
        worsens = points(after, move.side) < points(before, move.side)
        assert (move.judgement is Judgement.BLUNDER) == worsens
        assert (move.judgement is Judgement.BEST) == (move.move == move.best_move)
        seen.add(move.judgement)
    assert seen == set(Judgement)


def test_a_judgement_is_exact_only_where_the_solution_settles_it(solution):
    kinds = set()
    for position, move in reviewed_moves(solution):
        values = solution.move_values(position).values()
        if move.outcome_before == move.outcome_after == "draw":
            assert move.exact == (sum(value.winner is None for value in values) == 1)
        elif move.judgement is Judgement.BLUNDER or not position.goats_in_shed:
            assert move.exact
        kinds.add((move.exact, move.judgement.is_fault))
    assert len(kinds) == 4


def test_a_blunder_among_the_placements_says_how_soon_it_loses(solution):
    measured = 0
    for position, move in reviewed_moves(solution):
        if position.goats_in_shed > 1 and move.plies:
            assert move.plies == 1 + solve_naively(SMALL)[position.after(move.move)][1]
            measured += move.judgement is Judgement.BLUNDER
    assert measured > 10


def test_both_lines_go_on_with_perfect_play(solution):
    for position, move in reviewed_moves(solution):
        assert (move.line[0], move.best_line[0]) == (move.move, move.best_move)
        for start, line in ((position, move.best_line), (position.after(move.move), move.line[1:])):
            before = solution.value(start)
            after = solution.value(Game(start).play(*line).position)
            assert after.winner is before.winner
            assert before.plies is None or after.plies == before.plies - len(line)


def test_a_slower_win_is_not_best_and_says_by_how_much(solution):
    slower = 0
    for position, move in reviewed_moves(solution):
        before, after = solution.value(position), solution.value(position.after(move.move))
        if before.plies and before.winner is after.winner is move.side:
            extra = after.plies + 1 - before.plies
            assert (move.judgement is Judgement.BEST) == (extra == 0)
            if extra > 4:
                slower += 1
                assert f"makes the win {extra} plies longer" in move.comment
    assert slower


def test_the_deciding_move_is_the_one_after_which_the_outcome_stood(solution):
    won = [pair for seed in range(60) if (pair := reviewed(solution, seed))[0].ending]
    for record, review in won:
        if winner := record.ending.winner:
            outcomes = [point.outcome for point in review.graph]
            assert outcomes[review.deciding_ply - 1] != winner
            assert set(outcomes[review.deciding_ply :]) == {winner}
            assert review.graph[-1].advantage == (1 if winner is GOAT else -1)
    assert len(won) > 30


def test_playing_the_suggested_moves_is_wholly_accurate(solution):
    start, game = Position.start(SMALL), Game.start(SMALL)
    for _ in range(12):
        probe = review_game(game.position, game.legal_moves()[:1], solution=solution)
        game = game.play(probe.moves[0].best_move)
        if game.result:
            break

    review = review_game(start, game.moves, solution=solution, winner=TIGER)

    assert review.accuracy == {GOAT: 100, TIGER: 100}
    assert review.deciding_ply is None
    assert all(abs(point.advantage) <= 0.5 for point in review.graph)


def test_a_damaged_solution_leaves_the_review_to_the_search(solution, monkeypatch):
    def fail(position):
        raise DamagedSolution(solution.path, "a block is unreadable")

    monkeypatch.setattr(solution, "move_values", fail)

    assert not review_game(Position.start(SMALL), ["b2"], solution=solution, nodes=500).exact


def test_by_search_a_hanging_goat_and_a_missed_kill_are_named():
    one_kill_to_go = parse_position("T3T/5/5/5/T3T g 16 4", BAGH_CHAL)

    review = review_game(one_kill_to_go, ["b1", "e5-e4"], nodes=500)

    hanging, missed = review.moves
    assert not review.exact
    assert hanging.comment.startswith("b1 leaves the goat on b1 open to a1xc1, and loses by")
    assert missed.comment.startswith("e5-e4 spares the goat on b1, and ")
    assert str(missed.best_move) == "a1xc1"


@pytest.mark.parametrize("ruleset", [BAGH_BAKRI, AADU_PULI, BAGH_CHAL.with_purple("c1 b2 a3")])
def test_by_search_any_ruleset_gets_legal_lines_and_a_whole_graph(ruleset):
    record = Record.from_game(random_game(ruleset, seed=1, plies=80))

    review = review_game(record.start, record.moves, nodes=2000)

    assert [point.ply for point in review.graph] == list(range(len(record.plies) + 1))
    assert all(-1 <= point.advantage <= 1 for point in review.graph)
    assert review.moves[0].outcome_before is None
    for position, move in zip(record.positions(), review.moves, strict=False):
        assert Game(position).play(*move.line).moves == move.line
        assert move.comment.startswith(f"{move.move} ")
        assert move.comment.count(".") == 1


def test_a_game_without_moves_has_only_a_graph_point():
    review = review_game(Position.start(BAGH_CHAL), [], nodes=500)

    assert (review.moves, len(review.graph), review.deciding_ply) == ((), 1, None)
    assert review.accuracy == {GOAT: None, TIGER: None}


def test_an_illegal_move_is_refused():
    with pytest.raises(IllegalMove, match="holds a tiger"):
        review_game(Position.start(BAGH_CHAL), ["a1"], nodes=500)
