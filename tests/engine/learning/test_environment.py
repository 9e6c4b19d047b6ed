import json
import sys

import pytest
from pettingzoo import test as pettingzoo_tests

from engine import HULI_MANE, RULESETS, IllegalMove
from engine.learning import env


# It advises against what its own board games do: names without numbers, and masks in a dict.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("ruleset", RULESETS)
def test_it_passes_pettingzoos_own_tests(ruleset):
    pettingzoo_tests.api_test(env(ruleset=ruleset), num_cycles=100)
    pettingzoo_tests.seed_test(lambda: env(ruleset=ruleset), num_cycles=30)


def test_the_last_move_rewards_both_sides(tmp_path):
    file = tmp_path / "mine.json"
    file.write_text(json.dumps(HULI_MANE.to_data() | {"kills_to_win": 1}))
    game = env(file, render_mode="ansi")
    game.reset(options={"position": "T/G2/3/3 t 4 0"})
    assert not game.observe("goat")["action_mask"].any()

    game.step(game.encoding.action("a1xa3"))

    assert game.render().endswith("1/3/T2/3 g 4 1")
    seen = {}
    for agent in game.agent_iter():
        _, *seen[agent] = game.last()
        game.step(None)
    over = [True, False, {"reason": "goats_killed"}]
    assert seen == {"goat": [-1, *over], "tiger": [1, *over]}


def test_an_illegal_action_is_refused_with_the_rule():
    game = env(HULI_MANE)
    game.reset()

    with pytest.raises(IllegalMove, match="a1 holds a tiger"):
        game.step(0)
    assert game.agent_selection == "goat"


def test_without_pettingzoo_it_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo.utils", None)

    with pytest.raises(ModuleNotFoundError, match=r"baghbakri\[learning\]"):
        env()
