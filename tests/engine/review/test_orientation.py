from pathlib import Path

import pytest

from engine import AADU_PULI, BAGH_BAKRI, BAGH_CHAL, SHER_BAKAR, Position
from engine.records import read_records
from engine.review import Judgement, review_game
from engine.symmetry import symmetries
from tests.support.positions import random_game
from tests.support.small_board import SMALL

CASES = Path(__file__).with_name("cases")


def assert_is_image(review, image, symmetry):
    assert (review.accuracy, review.graph) == (image.accuracy, image.graph)
    assert review.deciding_ply == image.deciding_ply
    for move, other in zip(review.moves, image.moves, strict=True):
        assert (move.judgement, move.comment_code) == (other.judgement, other.comment_code)
        assert (move.exact, move.plies) == (other.exact, other.plies)
        lines = map(symmetry.move, move.line + move.best_line)
        assert tuple(lines) == other.line + other.best_line
        assert other.comment.startswith(f"{other.move} ")
        if point := move.comment_params.get("point"):
            assert f" on {symmetry.point(point)}" in other.comment


def test_a_game_and_its_mirror_image_get_the_same_review():
    one, other = (
        next(iter(read_records((CASES / f"mirror-{name}.pgn").read_text()))) for name in "ab"
    )
    [mirror] = [s for s in symmetries(BAGH_CHAL) if list(map(s.move, one.moves)) == [*other.moves]]

    reviews = (review_game(record.start, record.moves, nodes=2000) for record in (one, other))

    assert_is_image(*reviews, mirror)


@pytest.mark.parametrize("ruleset", [SMALL, BAGH_BAKRI, AADU_PULI, SHER_BAKAR], ids=lambda r: r.id)
def test_so_does_every_image(ruleset, solution):
    start, moves = Position.start(ruleset), random_game(ruleset, seed=3, plies=12).moves
    options = {"nodes": 400, "solution": solution if ruleset is SMALL else None}
    review = review_game(start, moves, **options)

    for symmetry in symmetries(ruleset)[1:]:
        image = review_game(symmetry.position(start), list(map(symmetry.move, moves)), **options)
        assert_is_image(review, image, symmetry)


def test_in_a_symmetric_position_every_image_of_the_best_move_is_best():
    start = Position.start(BAGH_CHAL)
    best = review_game(start, ["b1"], nodes=3000).moves[0].best_move

    for move in {symmetry.move(best) for symmetry in symmetries(BAGH_CHAL)}:
        assert review_game(start, [move], nodes=3000).moves[0].judgement is Judgement.BEST
