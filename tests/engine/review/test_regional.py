import pytest

from engine import (
    BAGH_BONDI,
    BAGHA_CHHELI,
    HULI_MANE,
    SHER_BAKAR,
    STOP,
    TIGER,
    Game,
    Position,
    parse_position,
)
from engine.analysis import analyse
from engine.commentary import recover_comment
from engine.records import Record
from engine.review import review_game
from engine.solution import Solutions
from engine.solver import solve
from tests.support.positions import random_game

# The tiger on a1 can take the last three goats in one turn.
CHAIN = parse_position("TG1G1/4G/5/5/2T2 t 0 16", SHER_BAKAR)


def test_an_analysis_counts_each_jump_of_a_chain_as_the_tigers_ply():
    first, second = (analyse(Game(at), time_ms=50) for at in (CHAIN, CHAIN.play("a1xc1")))

    assert (str(first.best_move), first.outcome, first.moves[0].plies) == ("a1xc1", TIGER, 3)
    assert [each["move"] for each in second.to_data()["moves"]] == ["c1xe1", "stop"]
    assert (second.outcome, second.moves[0].plies) == (TIGER, 2)


def test_a_chain_is_the_tigers_moves_throughout():
    review = review_game(CHAIN, ["a1xc1", "c1xe1", "e1xe3"], nodes=2000)

    assert [(move.side, move.judgement, move.plies) for move in review.moves] == [
        (TIGER, "best", plies) for plies in (3, 2, 1)
    ]
    assert [point.advantage for point in review.graph] == [-1] * 4
    assert review.to_data()["accuracy"] == {"goat": None, "tiger": 100}


def test_stopping_short_is_a_fault():
    stop = review_game(CHAIN, ["a1xc1", "stop"], nodes=2000).moves[1]

    assert (stop.move, stop.side, stop.judgement.is_fault) == (STOP, TIGER, True)
    assert stop.comment.startswith("stop spares the goat on d1, and ")
    assert stop.comment.endswith("c1xe1 was best.")


@pytest.mark.parametrize("ruleset", [SHER_BAKAR, BAGH_BONDI, BAGHA_CHHELI], ids=lambda r: r.id)
def test_a_game_gets_legal_lines_and_true_comments(ruleset):
    record = Record.from_game(random_game(ruleset, seed=2, plies=60))

    review = review_game(record.start, record.moves, nodes=400)

    for position, move in zip(record.positions(), review.moves, strict=False):
        assert move.side is position.turn
        assert Game(position).play(*move.line).moves == move.line
        assert Game(position).play(*move.best_line).moves == move.best_line
        assert recover_comment(move.comment) == (move.comment_code, move.comment_params)


def test_huli_mane_is_reviewed_exactly_with_distances(tmp_path):
    solve(HULI_MANE, tmp_path)
    solution, game = Solutions(tmp_path).find(HULI_MANE), random_game(HULI_MANE, seed=1, plies=20)

    review = review_game(Position.start(HULI_MANE), game.moves, solution=solution, nodes=50_000)

    assert review.exact
    assert all(move.plies for move in review.moves if move.outcome_after != "draw")
    assert review.moves[review.deciding_ply - 1].exact
