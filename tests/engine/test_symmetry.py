from hypothesis import given

from engine import Board, Ruleset
from engine.symmetry import canonical, symmetries
from tests.support.positions import games


@given(games())
def test_a_move_and_its_image_lead_to_a_position_and_its_image(game):
    position = game.position
    for symmetry in symmetries(position.ruleset):
        image = symmetry.position(position)
        assert set(image.legal_moves()) == set(map(symmetry.move, position.legal_moves()))
        for move in position.legal_moves():
            assert image.after(symmetry.move(move)) == symmetry.position(position.after(move))


@given(games())
def test_all_images_have_one_canonical_position_and_a_way_back(game):
    expected, _ = canonical(game.position)
    for symmetry in symmetries(game.position.ruleset):
        image = symmetry.position(game.position)
        found, leading_there = canonical(image)
        assert found == expected
        assert leading_there.inverse.position(found) == image


def test_the_search_gives_up_on_a_star_whose_rays_only_differ_in_length():
    rows = [[(x / 8, y / 8) for x in range(length)] for y, length in enumerate([1, *range(2, 10)])]
    names = Board.from_rows(rows, []).rows
    board = Board.from_rows(rows, [" ".join(("a1", *ray)) for ray in names[1:]])

    assert len(symmetries(Ruleset("star", board, ("a1",), goats=5))) == 1
