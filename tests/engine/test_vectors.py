import pytest

from engine import Game, Result, get_ruleset, parse_position, perft
from tests.support.positions import vectors


@pytest.mark.parametrize("vector", vectors("perft"), ids=lambda vector: vector["position"])
def test_move_counts_match_a_separate_implementation(vector):
    ruleset = get_ruleset(vector["ruleset"]).with_purple(*vector.get("purple", []))
    position = parse_position(vector["position"], ruleset)

    counts = [perft(position, depth + 1) for depth in range(len(vector["nodes"]))]

    assert counts == vector["nodes"]


@pytest.mark.parametrize("vector", vectors("games"), ids=lambda vector: vector["reason"])
def test_whole_games_end_at_their_last_move(vector):
    game = Game.start(get_ruleset(vector["ruleset"])).play(*vector["moves"].split())

    assert str(game.position) == vector["position"]
    assert game.result == Result(vector["winner"], vector["reason"])
    assert " ".join(map(str, game.moves)) == vector["moves"]
