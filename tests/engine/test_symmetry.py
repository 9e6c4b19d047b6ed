from hypothesis import given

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
