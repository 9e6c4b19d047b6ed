import numpy as np
import pytest
from hypothesis import given, settings

from engine import SHER_BAKAR, STOP, InvalidMove, parse_position
from engine.learning import PLANES, Encoding
from engine.symmetry import symmetries
from tests.support.positions import games


def test_actions_keep_their_numbers():
    encoding = Encoding("bagh-chal")

    assert (len(encoding.moves), encoding.shape) == (217, (25, 7))
    assert [encoding.action(move) for move in ("a1", "E5", "a1-b1", "a1xc1")] == [0, 24, 25, 137]
    assert Encoding("sher-bakar").moves[-1] == STOP
    with pytest.raises(InvalidMove, match="never a move in bagh-chal"):
        encoding.action("a1-e5")


def test_an_observation_shows_stacks_and_the_chain():
    position = parse_position("5/1(3)1(5)1/TG3/1(5)1(4)1/2T2 t 0 1 c1xa3", SHER_BAKAR)
    planes = Encoding(SHER_BAKAR).observation(position).reshape(5, 5, -1)

    def at(row, column):
        return {name: n for name, n in zip(PLANES, planes[row, column], strict=True) if n}

    assert at(1, 1) == {"goats": 3, "chain_over": 1, "tigers_turn": 1, "killed": 1}
    assert at(2, 0) == {"tigers": 1, "chain_tiger": 1, "tigers_turn": 1, "killed": 1}


@settings(max_examples=25)
@given(games())
def test_a_symmetry_does_to_arrays_what_it_does_to_the_position(game):
    position, encoding = game.position, Encoding(game.position.ruleset)
    observation, mask = encoding.observation(position), encoding.mask(position)

    for plain, arrays in zip(symmetries(position.ruleset), encoding.symmetries, strict=True):
        image = plain.position(position)
        assert np.array_equal(arrays.observation(observation[None])[0], encoding.observation(image))
        assert np.array_equal(arrays.by_action(mask), encoding.mask(image))
        for move in position.legal_moves()[:3]:
            assert encoding.move(arrays.action(encoding.action(move))) == plain.move(move)
