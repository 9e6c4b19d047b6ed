import gettext
import pickle

import pytest

from engine import BAGH_CHAL, Game, IllegalMove, Reason, parse_position
from engine.refusals import RULES

PURPLE = BAGH_CHAL.with_purple("a1 b2 c3 d4 e5")
HUNT = "TT3/GG3/5/5/TGG1T {} 16 0"
SLIDING = "GG1GG/GGGGG/GGGGG/GGGGG/TTTT1 g 0 1"


@pytest.mark.parametrize(
    ("position", "move", "rule", "params"),
    [
        (HUNT.format("g"), "a1", "target_holds_tiger", {"target": "a1"}),
        (HUNT.format("t"), "a5xc5", "target_holds_goat", {"target": "c5"}),
        (HUNT.format("t"), "c3", "tiger_placed", {}),
        (SLIDING, "c1", "shed_empty", {}),
        (HUNT.format("t"), "c3-c4", "no_piece", {"origin": "c3"}),
        (HUNT.format("g"), "b1-c1", "goats_turn", {"origin": "b1"}),
        (HUNT.format("t"), "a2-a3", "tigers_turn", {"origin": "a2"}),
        (HUNT.format("g"), "a2-a3", "shed_not_empty", {"count": 16}),
        (HUNT.format("t"), "a1-a1", "no_passing", {}),
        (HUNT.format("t"), "b1-c2", "no_line", {"origin": "b1", "target": "c2"}),
        (SLIDING, "a1-c1", "goat_too_far", {"origin": "a1", "target": "c1"}),
        (HUNT.format("t"), "a5xd5", "tiger_too_far", {"origin": "a5", "target": "d5"}),
        (HUNT.format("t"), "a1xc1", "jump_over_tiger", {"over": "b1"}),
        (HUNT.format("t"), "b1xd1", "jump_over_nothing", {"over": "c1"}),
        (HUNT.format("t"), "a1xc3", "purple_line", {"origin": "a1", "target": "c3"}),
        ("T3T/5/5/5/T3T g 15 5", "c3", "game_over_goats_killed", {}),
    ],
)
def test_each_broken_rule_has_a_code_and_the_parameters_of_its_sentence(
    position, move, rule, params
):
    with pytest.raises(IllegalMove) as caught:
        Game(parse_position(position, PURPLE)).play(move)

    for refusal in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (refusal.rule, refusal.params) == (rule, params)
        assert str(refusal) == RULES[rule].say(params)


@pytest.mark.parametrize("reason", Reason)
def test_every_ending_has_its_refusals(reason):
    assert RULES[f"game_over_{reason}"].say({}) == f"The game is over ({reason})."
    assert RULES[f"already_over_{reason}"].say({}) == f"The game is already over ({reason})."


def test_a_catalogue_chooses_the_wording_and_the_plural():
    class Terse(gettext.NullTranslations):
        def gettext(self, message):
            return "%(origin)s?"

        def ngettext(self, singular, plural, count):
            return "one" if count == 1 else "%(count)s more"

    assert RULES["no_piece"].say({"origin": "c3"}, Terse()) == "c3?"
    assert RULES["shed_not_empty"].say({"count": 1}, Terse()) == "one"
    assert RULES["shed_not_empty"].say({"count": 7}, Terse()) == "7 more"
