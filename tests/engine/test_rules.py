from dataclasses import replace

import pytest

from engine import (
    BAGH_BAKRI,
    BAGH_CHAL,
    GOAT,
    TIGER,
    Game,
    IllegalMove,
    Reason,
    Result,
    parse_position,
)
from tests.support.positions import diagram

HUNT = """
    T T . . .
    G G . . .
    . . . . .
    . . . . .
    T G G . T
"""
SLIDING = parse_position("GG1TG/GT1GG/GG1GG/GGGTG/GGGT1 g 0 3", BAGH_CHAL)
SHUFFLE = ["b1-c1", "b2-c2", "c1-b1", "c2-b2"]


def test_goats_place_four_before_the_tigers_move():
    game = Game.start(BAGH_BAKRI)
    turns = []
    for move in ["c3", "b1", "c1", "d1", "a1-a2", "a1"]:
        turns.append(game.position.turn)
        game = game.play(move)

    assert turns == [GOAT, GOAT, GOAT, GOAT, TIGER, GOAT]


def test_a_tiger_kills_the_goat_that_it_jumps():
    after = diagram(HUNT, turn=TIGER).play("a1xc3")

    assert after == diagram(
        """
        . T . . .
        G . . . .
        . . T . .
        . . . . .
        T G G . T
        """,
        killed=1,
    )


@pytest.mark.parametrize(
    ("turn", "move", "rule"),
    [
        (TIGER, "a1xc1", "only jumps a goat, and b1 holds a tiger"),
        (TIGER, "b1xd1", "only jumps a goat, and c1 is empty"),
        (TIGER, "a5xc5", "empty point, and c5 holds a goat"),
        (TIGER, "a5xd5", "too far"),
        (TIGER, "b1-c2", "none joins b1 to c2"),
        (TIGER, "a1-a1", "Nobody passes"),
        (TIGER, "c3", "never placed"),
        (TIGER, "c3-c4", "no piece on c3"),
        (TIGER, "a2-a3", "tigers' turn, and a2 holds a goat"),
        (GOAT, "a2-a3", "once the shed is empty"),
        (GOAT, "a1", "a1 holds a tiger"),
    ],
)
def test_an_illegal_move_names_the_rule(turn, move, rule):
    with pytest.raises(IllegalMove, match=rule):
        diagram(HUNT, turn=turn).play(move)


@pytest.mark.parametrize(("move", "rule"), [("c1", "shed is empty"), ("a1-c1", "never jump")])
def test_goats_only_slide_once_the_shed_is_empty(move, rule):
    with pytest.raises(IllegalMove, match=rule):
        SLIDING.play(move)


def test_a_purple_line_allows_slides_but_no_jump():
    position = diagram(HUNT, turn=TIGER, ruleset=BAGH_CHAL.with_purple("e5 d4 c3 b2 a1"))

    assert position.play("e5-d4").pieces["d4"] is TIGER
    assert position.play("a1xa3").goats_killed == 1
    with pytest.raises(IllegalMove, match="purple"):
        position.play("a1xc3")


def test_trapped_tigers_are_listed_whoever_is_to_move():
    position = diagram("""
        T G G . T
        G G . . .
        G . G . .
        . . . . .
        T . . . T
    """)

    assert position.trapped_tigers == ["a1"]


def test_goats_that_cannot_move_lose():
    position = parse_position("1TGGG/TTGGG/GGGGG/GGGGG/GGGGT g 0 0")

    assert position.result == Result(TIGER, Reason.GOATS_TRAPPED)


def test_the_third_time_that_a_position_stands_is_a_draw():
    game = Game(SLIDING).play(*SHUFFLE, *SHUFFLE[:3])
    assert game.result is None

    game = game.play(SHUFFLE[3])

    assert game.result == Result(None, Reason.REPETITION)
    assert game.legal_moves() == []
    with pytest.raises(IllegalMove, match="over"):
        game.play("b1-c1")


def test_the_no_progress_count_belongs_to_the_ruleset():
    game = Game(replace(SLIDING, ruleset=replace(BAGH_CHAL, no_progress_plies=3)))

    assert game.play(*SHUFFLE[:2]).result is None
    assert game.play(*SHUFFLE[:3]).result == Result(None, Reason.NO_PROGRESS)
