from dataclasses import replace

import pytest

from engine import AADU_PULI, BAGH_CHAL, RULESETS, SHER_BAKAR, Board, InvalidRuleset, Point, Ruleset
from engine.house_rules import as_house_rules

EIGHT_KILLS = replace(AADU_PULI, kills_to_win=8)
CORNERS = [[(0, 0), (1, 0)], [(0, 1), (1, 1)]]
RING = ["a1 b1", "b1 b2", "a2 b2", "a1 a2"]


def on(rows, lines, **rules):
    usual = {"tigers": ("a1",), "goats": 2, "kills_to_win": 1}
    return Ruleset("mine", Board.from_rows(rows, lines), **usual | rules)


def grid(width, height):
    letters, numbers = "abcdefghi"[:width], range(1, height + 1)
    rows = [[(x / (width - 1), y / (height - 1)) for x in range(width)] for y in range(height)]
    across = [" ".join(f"{letter}{number}" for letter in letters) for number in numbers]
    down = [" ".join(f"{letter}{number}" for number in numbers) for letter in letters]
    return on(rows, across + down)


def test_the_id_of_house_rules_never_changes():
    assert as_house_rules(EIGHT_KILLS).id == "house-5d281f4836b5a1003a04"


def test_names_and_the_order_of_listing_play_no_part_in_the_id():
    board = Board(AADU_PULI.board.points, tuple(line[::-1] for line in AADU_PULI.board.lines[::-1]))
    same = replace(EIGHT_KILLS, id="x", name="x", board=board, tigers=AADU_PULI.tigers[::-1])

    assert as_house_rules(same).id == as_house_rules(EIGHT_KILLS).id


def test_every_rule_plays_a_part_in_the_id():
    base = replace(SHER_BAKAR, goats=21)
    changes = [
        {},
        {"goats": 22},
        {"opening_goats": 2},
        {"kills_to_win": 8},
        {"no_progress_plies": 50},
        {"tigers": ("c1", "a3")},
        {"purple": frozenset({("c1", "b2", "a3")})},
        {"start_goats": {"b2": 19}},
        {"restack_points": frozenset()},
        {"chains": False},
    ]

    assert len({as_house_rules(replace(base, **change)).id for change in changes}) == len(changes)


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_published_rules_are_within_the_limits_and_keep_their_id(ruleset):
    assert as_house_rules(replace(ruleset, id="mine", name="Mine")) is ruleset


def test_a_name_becomes_one_short_line():
    assert as_house_rules(replace(EIGHT_KILLS, name="a\nb" + "c" * 99)).name == "a b" + "c" * 57


def test_the_largest_board_is_taken():
    assert len(as_house_rules(grid(7, 7)).board.points) == 49


UNORDERED = Board((Point("b1", 0, 0), Point("a1", 1, 0)), (("b1", "a1"),))
ROW = [[(0, 0), (0.5, 0), (1, 0)]]


@pytest.mark.parametrize(
    ("ruleset", "reason"),
    [
        (grid(8, 7), "at most 49 points, not 56"),
        (replace(grid(4, 4), tigers=grid(4, 4).board.names[:9]), "at most 8 tigers"),
        (replace(BAGH_CHAL, no_progress_plies=301), "at most 300 no_progress_plies"),
        (replace(SHER_BAKAR, no_progress_plies=200), "at most 3600 for kills_to_win times"),
        (Ruleset("mine", UNORDERED, ("a1",), 1, kills_to_win=1), "named in reading order"),
        (on([[(0, 0), (1.5, 0)], CORNERS[1]], RING), "x and y of b1"),
        (on([[(0, 0), (float("nan"), 0)], CORNERS[1]], RING), "x and y of b1"),
        (on([[(0, 0), (0.01, 0)], CORNERS[1]], RING), "a1 and b1 must lie at least"),
        (on(ROW, ["a1 c1", "b1 c1"]), "from a1 to c1 would run through b1"),
        (on(CORNERS, ["a1 b1", "a2 b2"]), "No path of lines joins a1 to a2"),
        (on(CORNERS, ["a1 b1 b2 a2"]), "pass its points in reading order"),
        (on(CORNERS, ["a1 b1 b2", "a1 a2 b2"]), "Two moves lead from a1 to b2"),
        (on(ROW, ["a1 b1 c1"], opening_goats=2), "opening goats fill the board"),
        (on(ROW, ["a1 b1 c1"], tigers=("b1",), start_goats={"a1": 1, "c1": 1}), "goats_trapped"),
    ],
)
def test_rules_that_a_server_cannot_take_are_refused_with_the_reason(ruleset, reason):
    with pytest.raises(InvalidRuleset, match=reason):
        as_house_rules(ruleset)
