from dataclasses import replace

import pytest

from engine import (
    BAGH_BONDI,
    BAGH_CHAL,
    BAGHA_CHHELI,
    GOAT,
    HULI_MANE,
    SHER_BAKAR,
    STOP,
    TIGER,
    Game,
    IllegalMove,
    ImpossiblePosition,
    InvalidMove,
    InvalidPosition,
    Position,
    Reason,
    Result,
    parse_position,
)
from tests.support.positions import diagram

HUNT = """
    . . T . .
    . 4 . 5 .
    . G . . .
    . 5 . 4 .
    . . T . .
"""
CHAIN = diagram(HUNT, turn=TIGER, ruleset=SHER_BAKAR).play("c1xa3")


def after_a_turn(position):
    for move in position.legal_moves():
        after = position.after(move)
        yield from after_a_turn(after) if after.chain else [after]


@pytest.mark.parametrize(
    ("ruleset", "counts"),
    [(SHER_BAKAR, [28, 360, 6_842, 154_534]), (BAGH_BONDI, [20, 208, 2_636, 57_613])],
    ids=["sher-bakar", "bagh-bondi"],
)
def test_whole_turns_reach_as_many_positions_as_in_a_separate_implementation(ruleset, counts):
    positions = {Position.start(ruleset)}
    for count in counts:
        positions = {after for position in positions for after in after_a_turn(position)}
        assert len(positions) == count


@pytest.mark.parametrize(
    ("ruleset", "start", "opening_goats"),
    [
        (SHER_BAKAR, "2T2/1(4)1(5)1/5/1(5)1(5)1/2T2 g 0 0", 0),
        (BAGH_BONDI, "2T2/1(5)1(5)1/5/1(5)1(5)1/2T2 g 0 0", 0),
        (BAGHA_CHHELI, "T3T/5/5/1T1T1/5 g 20 0", 4),
        (HULI_MANE, "T/3/3/3 g 5 0", 1),
    ],
)
def test_each_regional_game_starts_as_recorded(ruleset, start, opening_goats):
    assert str(Position.start(ruleset)) == start
    assert Position.start(ruleset).opening_goats_left == opening_goats


def test_a_jump_over_a_stack_kills_one_goat_and_the_tiger_may_go_on():
    assert CHAIN.diagram() == ". . . . .\n. 3 . 5 .\nT G . . .\n. 5 . 4 .\n. . T . ."
    assert str(CHAIN) == "5/1(3)1(5)1/TG3/1(5)1(4)1/2T2 t 0 1 c1xa3"
    assert list(map(str, CHAIN.legal_moves())) == ["a3xc3", "stop"]


def test_stopping_leaves_the_pieces_and_gives_the_goats_their_turn():
    game = Game(CHAIN).play(" Stop ")

    assert game.moves == (STOP,)
    assert game.position == replace(CHAIN, turn=GOAT, chain=None)


def test_a_chain_ends_by_itself_when_only_the_way_back_is_left():
    after = Position.start(BAGH_BONDI).play("d4-e4").play("c1xa3")

    assert (after.turn, after.chain, after.stacks["b2"]) == (GOAT, None, 4)


def test_the_winning_kill_ends_a_chain():
    hasty = replace(SHER_BAKAR, kills_to_win=1)

    after = diagram(HUNT, turn=TIGER, ruleset=hasty).play("c1xa3")

    assert (after.turn, after.result) == (GOAT, Result(TIGER, Reason.GOATS_KILLED))


def test_only_in_sher_bakar_does_a_goat_return_to_a_stack():
    moves = "b2-a2", "c1-d1", "a2-b2"

    assert Game.start(SHER_BAKAR).play(*moves).position.stacks["b2"] == 4
    with pytest.raises(IllegalMove, match="b2 holds a goat"):
        Game.start(BAGH_BONDI).play(*moves)


@pytest.mark.parametrize(
    ("position", "move", "rule", "params"),
    [
        (CHAIN, "a3xc1", "jump_back", {"over": "b2"}),
        (CHAIN, "a3-a2", "chain_under_way", {"tiger": "a3"}),
        (CHAIN, "c5xe3", "chain_under_way", {"tiger": "a3"}),
        (CHAIN.play("stop"), "stop", "no_passing", {}),
        (CHAIN.play("stop"), "b2-b3", "target_holds_goat", {"target": "b3"}),
        (CHAIN.play("stop"), "b2-d2", "goat_too_far", {"origin": "b2", "target": "d2"}),
    ],
)
def test_a_refusal_names_the_rule(position, move, rule, params):
    with pytest.raises(IllegalMove) as caught:
        position.play(move)

    assert (caught.value.rule, caught.value.params) == (rule, params)


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("2T2/(4)2(5)1/5/1(5)1(5)1/2T2 g 0 0", ImpossiblePosition, "no stack can stand on a2"),
        ("2T2/1(3)1(5)1/5/1(5)1(5)1/2T2 g 1 0", ImpossiblePosition, "at most 0 goats"),
        ("2T2/1(5)1(5)1/5/1(5)1(5)1/2T2 g 0 0", ImpossiblePosition, "20 on the board"),
        ("2T2/1(1)1(5)1/5/1(5)1(5)1/2T2 g 0 3", InvalidPosition, "Row 2"),
        ("5/1(3)1(5)1/TG3/1(5)1(4)1/2T2 t 0 1 a2-a3", InvalidPosition, "'a2-a3' is none"),
        ("5/1(3)1(5)1/TG3/1(5)1(4)1/2T2 t 0 1 c1xe3", ImpossiblePosition, "just have jumped"),
        ("5/1(3)1(5)1/TG3/1(5)1(4)1/2T2 g 0 1 c1xa3", ImpossiblePosition, "must be to move"),
        ("5/1(3)1(5)1/T4/1(5)1(5)1/2T2 t 0 1 c1xa3", ImpossiblePosition, "able to jump again"),
    ],
)
def test_a_position_with_impossible_stacks_or_chain_is_refused(text, error, cause):
    with pytest.raises(error, match=cause):
        parse_position(text, SHER_BAKAR)


def test_where_there_are_no_chains_stop_is_no_move_at_all():
    with pytest.raises(InvalidMove, match="is not a move"):
        Position.start(BAGH_CHAL).play("stop")
