from dataclasses import replace

import pytest

from engine import BAGH_CHAL, RULESETS, Board, InvalidRuleset, Ruleset, UnknownRuleset, get_ruleset


def test_an_unknown_id_lists_the_known_ones():
    with pytest.raises(UnknownRuleset, match="bagh-bakri, bagh-chal, aadu-puli"):
        get_ruleset("chess")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tigers": ("a1", "a1")}, "different points"),
        ({"goats": 22}, "no room"),
        ({"opening_goats": 0}, "opening_goats"),
        ({"kills_to_win": 21}, "kills_to_win"),
        ({"purple": frozenset({("a1", "b1")})}, "not a whole line"),
    ],
)
def test_a_ruleset_that_contradicts_itself_is_refused(change, cause):
    with pytest.raises(InvalidRuleset, match=cause):
        replace(BAGH_CHAL, **change)


def test_a_line_must_stay_on_its_board():
    with pytest.raises(InvalidRuleset, match="a1 c1"):
        Board.from_rows([[(0, 0), (1, 0)]], ["a1 c1"])


def test_data_without_a_field_names_it():
    with pytest.raises(InvalidRuleset, match="'name'"):
        Ruleset.from_data({"id": "mine"})


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_every_line_is_drawn_straight(ruleset):
    points = {point.name: point for point in ruleset.board.points}
    for first, *middle, last in ([points[name] for name in line] for line in ruleset.board.lines):
        for point in middle:
            assert (point.x - first.x) * (last.y - first.y) == pytest.approx(
                (point.y - first.y) * (last.x - first.x), abs=1e-3
            )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"start_goats": ["b2"]}, "start_goats must be like"),
        ({"start_goats": {"z9": 1}}, "'z9', which is not a point"),
        ({"start_goats": {"a1": 1}}, "where a tiger does"),
        ({"start_goats": {"b2": 0}}, "whole number from 1 for b2"),
        ({"start_goats": {"b2": 2.5}}, "whole number from 1 for b2"),
        ({"start_goats": {"b2": True}}, "whole number from 1 for b2"),
        ({"start_goats": {"b2": 21}}, "more than the 20 goats"),
        ({"start_goats": {"b2": 100}, "goats": 100}, "at most 99 goats"),
        ({"start_goats": {"b2": 18}, "opening_goats": 3}, "goats in the shed"),
        ({"restack_points": "b2"}, "restack_points must be like"),
        ({"restack_points": [7]}, "'7', which is not a point"),
        ({"restack_points": [["b2"]]}, "wrong type"),
        ({"restack_points": list(BAGH_CHAL.board.names[:9])}, "at most 8 points"),
        ({"chains": "yes"}, "chains must be true or false"),
    ],
)
def test_nonsense_about_stacks_and_chains_is_refused_by_name(change, cause):
    with pytest.raises(InvalidRuleset, match=cause):
        Ruleset.from_data(BAGH_CHAL.to_data() | change)
