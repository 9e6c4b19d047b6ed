import pytest

from engine import (
    AADU_PULI,
    BAGH_BAKRI,
    ImpossiblePosition,
    InvalidMove,
    InvalidPosition,
    Position,
    parse_position,
)

KILL = parse_position("T3T/1G3/5/1GGG1/T3T t 16 0")


def test_the_start_positions():
    assert str(Position.start(BAGH_BAKRI)) == "T3T/5/5/5/T3T g 20 0"
    assert str(Position.start(AADU_PULI)) == "T/2TT2/6/6/4 g 15 0"


@pytest.mark.parametrize("text", ["a1xc3", "A1XC3", " a1xc3\n", "a1c3", "a1 c3", "a1-c3"])
def test_every_spelling_of_a_move_is_written_back_one_way(text):
    assert str(KILL.parse_move(text)) == "a1xc3"


@pytest.mark.parametrize(
    "text", ["", "a", "a1-", "a1--b2", "a1b2c3", "f1", "a6", "c\x003", "\ud800"]
)
def test_text_that_names_no_points_is_invalid(text):
    with pytest.raises(InvalidMove) as refusal:
        KILL.play(text)

    assert str(refusal.value).isprintable()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("T3T/5/5/5/T3T g 20", "four parts"),
        ("T3T/5/5/T3T g 20 0", "5 rows, not 4"),
        ("T3T/4/5/5/T3T g 20 0", "Row 2 of this board has 5 points, not 4"),
        ("T3T/5/2X2/5/T3T g 20 0", "Row 3"),
        ("T3T/5/5/5/T3T x 20 0", "g or t"),
        ("T3T/5/5/5/T3T g -1 0", "goats in the shed"),
        ("T3T/5/5/5/T3T g 20 " + "9" * 5000, "goats killed"),
    ],
    ids=lambda value: value[:30],
)
def test_an_unreadable_position_names_the_part(text, cause):
    with pytest.raises(InvalidPosition, match=cause) as refusal:
        parse_position(text)

    assert not isinstance(refusal.value, ImpossiblePosition)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("T4/5/5/5/T3T g 20 0", "4 tigers, not 3"),
        ("T3T/5/2G2/5/T3T g 20 0", "make 21"),
        ("T3T/5/5/5/T3T g 14 6", "ends at 5 kills"),
        ("T3T/5/5/5/T3T t 15 5", "after the kill that ends"),
        ("T3T/5/2G2/5/T3T t 19 0", "before goat number 4"),
        ("T3T/5/5/5/T3T g 19 1", "before goat number 4"),
    ],
)
def test_an_impossible_position_says_why(text, cause):
    with pytest.raises(ImpossiblePosition, match=cause):
        parse_position(text)
