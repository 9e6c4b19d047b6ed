from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import AADU_PULI, BAGH_BAKRI, BAGH_CHAL, GOAT, TIGER, Board, Game, Ruleset
from engine.records import (
    Ending,
    InexpressibleGame,
    InvalidRecord,
    Ply,
    Record,
    read_records,
    write_record,
)
from tests.support.positions import games, random_game
from tests.support.records import moves_of, read_one

prose = st.text(
    st.sampled_from('{}[]%\\";*#1-0 .clk\u2013\u201c') | st.characters(categories=["L", "P", "S"])
).map(lambda text: " ".join(text.split()))
outside_endings = st.sampled_from(
    [
        None,
        Ending(GOAT, "resignation"),
        Ending(TIGER, "timeout"),
        Ending(None, "timeout"),
        Ending(GOAT, "abandonment"),
        Ending(None, "agreement"),
        Ending(None, "aborted"),
        Ending(TIGER, "unknown"),
    ]
)


@st.composite
def records(draw):
    whole = Record.from_game(draw(games()))
    first = draw(st.integers(0, len(whole.plies)) | st.just(0))
    start, moves = whole.positions()[first], whole.moves[first:]
    notes = st.tuples(prose, st.none() | st.integers(0, 14 * 86_400_000))
    noted = draw(st.dictionaries(st.integers(0, 10), notes))
    return Record(
        start,
        tuple(Ply(move, *noted.get(index, ())) for index, move in enumerate(moves)),
        Record.from_game(Game(start).play(*moves)).ending or draw(outside_endings),
        draw(st.dictionaries(st.sampled_from(["Goat", "Tiger", "Event", "My_tag2"]), prose)),
        draw(prose),
    )


@given(st.lists(records(), min_size=1, max_size=3))
def test_any_games_come_back_as_they_were_written(written):
    assert list(read_records("\n".join(map(write_record, written)))) == written


def test_a_record_shows_tags_numbers_clocks_and_comments():
    game = Game.start(BAGH_BAKRI).play("b1", "c3", "d3", "b3", "a1xc1", "a1")
    plies = [Ply(move) for move in game.moves]
    plies[4] = Ply(game.moves[4], "First blood", 298_500)
    record = replace(
        Record.from_game(game),
        plies=tuple(plies),
        ending=Ending(TIGER, "resignation"),
        tags={"Goat": 'Asha "A"'},
    )

    assert write_record(record) == (
        '[RecordVersion "1"]\n[Goat "Asha \\"A\\""]\n[Ruleset "bagh-bakri"]\n[Result "0-1"]\n'
        '[Termination "resignation"]\n\n'
        "1. b1 c3 d3 b3 a1xc1 {[%clk 0:04:58.500] First blood} 2. a1 0-1\n"
    )


def test_a_board_of_ones_own_travels_with_the_record():
    rows = [[(x / 2, y / 2) for x in range(3)] for y in range(3)]
    lines = ["a1 b1 c1", "a2 b2 c2", "a3 b3 c3", "a1 a2 a3", "b1 b2 b3", "c1 c2 c3"]
    ruleset = Ruleset("tiny", Board.from_rows(rows, lines), ("a1",), 5, kills_to_win=2, name="Tiny")
    record = Record.from_game(random_game(ruleset.with_purple("a1 b1 c1"), seed=1))

    again = read_one(write_record(record))

    assert again == record
    assert again.start.ruleset.name == "Tiny"


def test_a_name_cannot_smuggle_in_a_tag_or_a_game():
    name = 'x"]\n[Result "1-0"]\n\n1. c3 \x1b'
    record = replace(Record.from_game(Game.start()), tags={"Goat": name})

    again = read_one(write_record(record))

    assert (again.tags, again.ending) == ({"Goat": 'x"] [Result "1-0"] 1. c3'}, None)


@pytest.mark.parametrize(
    ("text", "ruleset"),
    [("c3 c2 b3 d3 a1-b1", BAGH_BAKRI), ("c3 a1-b1", BAGH_CHAL), ("f2 a1-b2", AADU_PULI)],
)
def test_without_a_tag_the_moves_tell_the_ruleset(text, ruleset):
    assert read_one(text).start.ruleset == ruleset


def test_the_caller_may_say_which_ruleset_untagged_moves_are_in():
    assert read_one("c3", AADU_PULI).start.ruleset == AADU_PULI
    assert read_one('[Ruleset "bagh-chal"] c3', AADU_PULI).start.ruleset == BAGH_CHAL


def test_a_position_may_stand_above_the_moves():
    record = read_one("T3T/5/2G2/5/T3T t 19 0\n1... a1-b2 2. a1")

    assert (str(record.start), moves_of(record)) == ("T3T/5/2G2/5/T3T t 19 0", "a1-b2 a1")


@pytest.mark.parametrize("position", ["T3T/5/2G2/5/T3T t 19 0", "B3B/5/2G2/5/B3B B 1"])
def test_a_fen_tag_is_the_start(position):
    record = read_one(f'[SetUp "1"]\n[FEN "{position}"]\n1... a1-b2')

    assert (str(record.start), moves_of(record)) == ("T3T/5/2G2/5/T3T t 19 0", "a1-b2")


@pytest.mark.parametrize(
    ("tags", "ruleset"),
    [
        ('[Variant "Aadu Puli"]', AADU_PULI),
        ('[Variant "Standard"]', BAGH_BAKRI),
        ('[Variant "aadu-puli"] [Ruleset "bagh-chal"]', BAGH_CHAL),
    ],
)
def test_a_variant_tag_may_stand_in_for_the_ruleset(tags, ruleset):
    assert read_one(f"{tags} 1. b2").start.ruleset == ruleset


@pytest.mark.parametrize("id", ["bagh-chal", "mine!", ""])
def test_a_record_that_could_not_be_read_again_is_not_written(id):
    game = Game.start(replace(BAGH_CHAL, id=id, goats=19))

    with pytest.raises(InexpressibleGame, match="short id of their own"):
        write_record(Record.from_game(game))


CUSTOM = '[Board "square"] [TigerStart "a1 e1 a5 e5"] [GoatCount "18"]'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[RecordVersion "2"]', "Line 1: This release reads version 1"),
        ('\n[Ruleset "chess"]', "Line 2: There is no ruleset 'chess'"),
        (f'[Ruleset "bagh-chal"] {CUSTOM}', "not the rules of bagh-chal"),
        (f'[Ruleset "x"] {CUSTOM} [PurpleLines "a1 b1"]', "not a whole line"),
        ('[Goat "a"]\n[goat "b"]', "Line 2: The tag Goat is given twice"),
        ('[Ruleset "bagh-chal"\n1. c3', "Line 1: Write a tag like"),
        ('[Position "T3T/5/5/5/T3T g 19 0"]', "Line 1: bagh-bakri has 20 goats"),
        ("1. c3\n{open", "Line 2: The comment that starts here has no closing"),
        ("1. c3 {[%clk soon]}", "is not a clock"),
        ('[Result "1-0"]\n1. c3 0-1', "Line 2: The result is 0-1 here, but 1-0"),
        ('[Result "won"]\n1. c3', "Line 1: 'won' is not a result"),
        ('[Termination "goats_killed"] 1. c3 0-1', "do not end the game by goats_killed"),
        ('[Termination "timeout"] 1. c3', "gives no result"),
        ('[Termination "agreement"] 1. c3 1-0', "has no winner"),
        ("1. c3 a1-b1 1-0 c2", "after the game's result"),
        ("1. c3 (1. c2) a1-b1", "Variations are not read"),
    ],
)
def test_a_record_that_contradicts_itself_is_refused(text, message):
    with pytest.raises(InvalidRecord, match=message):
        read_one(text)


def test_a_result_that_the_board_contradicts_is_refused():
    record = Record.from_game(random_game(BAGH_CHAL, seed=0))
    assert record.ending.winner is TIGER

    with pytest.raises(InvalidRecord, match="win for the tigers"):
        read_one(moves_of(record) + " 1-0")
