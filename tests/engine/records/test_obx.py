import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import BAGH_CHAL, ImpossiblePosition, InvalidPosition, Move
from engine.records import InvalidRecord, Record, read_obx_position, read_records, write_record
from tests.support.positions import random_game
from tests.support.records import moves_of, read_one

START = "TXXXT/XXXXX/XXXXX/XXXXX/TXXXT"
B1 = "TGXXT/XXXXX/XXXXX/XXXXX/TXXXT"
KILLED = "XXTXT/XXXXX/XXXXX/XXXXX/TXXXT"


def test_a_position_keeps_its_last_move_and_number():
    read = read_obx_position(f"{B1} t @19 c0 mB1 #g1")

    assert str(read.position) == "TG2T/5/5/5/T3T t 19 0"
    assert (read.last_move, read.move_number) == (Move(None, "b1"), 1)
    assert str(read) == f"{B1} t @19 c0 mB1 #g1"


@pytest.mark.parametrize(
    "rest", ["mB1 #g1", "mB1 #", "mB1 -", "mB1", "- -", "- #", "-", "", "mb1 1", "#g1"]
)
def test_the_reply_is_numbered_however_the_client_numbers(rest):
    reply = read_obx_position(f"{B1} t @19 c0 {rest}").play("a1xc1")

    assert str(reply) == f"{KILLED} g @19 c1 mA1C1(B1) #t1"


def test_the_older_form_is_answered_in_kind():
    reply = read_obx_position(f"{KILLED} g c1 mA1C1 #t1").play("a1")

    assert str(reply) == "GXTXT/XXXXX/XXXXX/XXXXX/TXXXT t c1 mA1 #g2"
    assert reply.position.goats_in_shed == 18


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", InvalidPosition),
        ("TXXXT/XXXXX/XXXXX/TXXXT g @20 c0 - #", InvalidPosition),
        (f"{START} x @20 c0 - #", InvalidPosition),
        (f"{START} g @20 - #", InvalidPosition),
        (f"{START} g @20 c0 mF9 #", InvalidPosition),
        (f"{START} g @19 c0 - #", ImpossiblePosition),
        (f"{START} t @20 c0 - #", ImpossiblePosition),
        (f"{START} g c6 - #", ImpossiblePosition),
        (f"{START} g c21 - #", ImpossiblePosition),
        ("TTXXT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0 - #", ImpossiblePosition),
    ],
)
def test_malformed_is_told_from_impossible(text, error):
    with pytest.raises(InvalidPosition) as caught:
        read_obx_position(text)

    assert caught.type is error


@given(st.integers(0, 1000), st.integers(0, 30))
def test_a_game_from_any_start_comes_back(seed, first):
    whole = Record.from_game(random_game(BAGH_CHAL, seed))
    first = min(first, len(whole.plies))
    record = Record(whole.positions()[first], whole.plies[first:], whole.ending)

    assert read_one(write_record(record, "obx")) == record


@given(st.integers(0, 45), st.text(max_size=2), st.integers(0, 3))
def test_a_damaged_position_is_refused_or_read_back(at, patch, cut):
    text = f"{B1} t @19 c0 mB1 #g1"
    try:
        read = read_obx_position(text[:at] + patch + text[at + cut :])
    except InvalidPosition as error:
        assert str(error)
    else:
        assert read_obx_position(str(read)) == read


def test_a_move_list_may_follow_a_position():
    record = read_one(f"OBX: {B1} t @19 c0 mB1 #g1\nmA1C1 #t1, mA1 #g2")

    assert (record.start.goats_in_shed, moves_of(record)) == (19, "a1xc1 a1")


def test_a_position_that_does_not_follow_from_the_last_is_refused():
    text = f"{START} g @20 c0 - #\n{KILLED} g @19 c1 mB1 #g1"

    with pytest.raises(InvalidRecord, match=r"Line 2, ply 1, move 'mB1': .* not the one"):
        list(read_records(text))


def test_positions_set_apart_are_separate_games():
    text = f"{KILLED} g @19 c1 mA1C1 #t1\n\n{B1} t @19 c0 mB1 #g1"

    assert [record.start.goats_killed for record in read_records(text)] == [1, 0]


def test_a_mistyped_position_is_not_taken_for_a_title():
    with pytest.raises(InvalidRecord, match="Line 1: An OBX board is five rows"):
        read_one("TXXOT/XXXXX/XXXXX/XXXXX/TXXXT g @20 c0 - #\nmC3")
