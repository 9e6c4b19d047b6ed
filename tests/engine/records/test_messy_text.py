import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import BAGH_CHAL
from engine.records import Format, InvalidRecord, Record, read_records, write_record
from tests.support.positions import random_game
from tests.support.records import moves_of, read_one

GAME = Record.from_game(random_game(BAGH_CHAL, seed=0))
OBX_MOVES = " ".join(line.split()[4] for line in write_record(GAME, "obx").splitlines()[1:])
TEXTS = {format.value: write_record(GAME, format) for format in Format}
TEXTS |= {"obx moves": OBX_MOVES, "untagged": TEXTS["pgn"].split("\n\n")[1]}


def without_result(text):
    return re.sub(r"\[(Result|Termination).*|(# )?0-1\n", "", text)


CHANGES = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "mark left in a string": lambda text: "\ufeff" + text,
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: ("Caf\u00e9\n" + text.replace("-", "\u2013")).encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "capitals": str.upper,
    "small letters": str.lower,
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n\n"),
    "a title": lambda text: "Club final, round 2 (my c3 game) 12/05/2024\n=====\n" + text,
    "a numbered title": lambda text: "1. Asha vs Bir\n\n" + text,
    "a title with the result": lambda text: "Asha - Bir 0-1\n" + text,
    "a title in Nepali": lambda text: "बाघचाल खेल\n" + text,
    "a signature": lambda text: text + "\n\nSent from my phone",
    "quoted in an email": lambda text: re.sub("(?m)^", "> > ", text),
    "Devanagari digits": lambda text: text.translate({ord("0") + n: 0x966 + n for n in range(10)}),
    "a code fence": lambda text: f"```\n{text}\n```",
    "wrapped lines": lambda text: textwrap.fill(text, 31, break_long_words=False),
    "a word a line": lambda text: "\n".join(text.split()),
    "no move numbers": lambda text: re.sub(r"\d+\. ", "", text),
    "no space after numbers": lambda text: text.replace(". ", "."),
    "numbers without dots": lambda text: text.replace(". ", " "),
    "dashes": lambda text: text.replace("-", "\u2014"),
    "times signs": lambda text: text.replace("x", "\u00d7"),
    "curly quotes": lambda text: re.sub('"(.*?)"', "\u201c\\1\u201d", text),
    "hard spaces": lambda text: text.replace(" ", "\u00a0"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no result": without_result,
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("format", TEXTS)
def test_text_as_people_save_it_gives_the_same_game(format, change):
    assert read_one(CHANGES[change](TEXTS[format])) == GAME


@pytest.mark.parametrize(
    "text",
    [
        "1. b1 a1 c1 2. b2",
        "1) b1, a1c1; 2) b2",
        "Moves: 1. b1?? a1 x c1! $1 2. b2",
        "1. b1\n1\u2026 a1\u2192c1\n2. b2 *",
        '["b1","a1xc1","b2"]',
        "1;b1;a1xc1\n2;b2;",
        "1. b1 ; a gift, unlike c3\na1-\nc1 2. b2",
    ],
)
def test_moves_may_be_written_loosely(text):
    assert moves_of(read_one(text)) == "b1 a1xc1 b2"


@pytest.mark.parametrize("between", ["\n\n", "\n\nNext game\n"])
def test_one_text_may_hold_games_in_every_format(between):
    texts = [*TEXTS.values(), *map(without_result, TEXTS.values())]

    assert list(read_records(between.join(texts))) == [GAME] * len(texts)


def test_unfinished_games_are_told_apart_by_their_numbers_or_titles():
    text = "1. c3 a1-b1\n1. G22\n\nGame 3\nmC2 mA1B1"

    assert list(map(moves_of, read_records(text))) == ["c3 a1-b1", "b2", "c2 a1-b1"]


@pytest.mark.parametrize(
    ("text", "line", "ply", "move", "rule"),
    [
        ("Title\n\n1. c3 a1-b1\n2. c2 b1-b3", 4, 4, "b1-b3", "only jumps a goat, and b2 is empty"),
        ("1. G33 B1112\r\n2. G33", 2, 3, "G33", "c3 holds a goat"),
        ("1. G33 G34", 1, 2, "G34", "tigers' turn"),
        ("1. G12 Bx1113 2. 22", 1, 3, "22", "not a move"),
        ("1. G12 Bx1113\n2. G22 1312", 2, 4, "1312", "not a move"),
        ("1. G36", 1, 1, "G36", "from 1 to 5"),
        ("mB1\nmA1C1(B2)", 2, 2, "mA1C1(B2)", "kills the goat on b1"),
        ("1. cc3 a1-b1", 1, 1, "cc3", "not a move"),
        ("c3\na1-b1\ncc2\nb1-a1", 3, 3, "cc2", "not a move"),
        ("c3\n\na1-b1\n\ncc2", 5, 3, "cc2", "not a move"),
        ("c3\na1-b1\ncc2", 3, 3, "cc2", "not a move"),
        ("1. c3 a1-b1\nthen he thought\n2. c2", 2, 3, "then he thought", "not a move"),
        ("1. G33 B1112 2. B2", 1, 3, "B2", "in baghchal format"),
        (moves_of(GAME) + "\nc3", 2, len(GAME.plies) + 1, "c3", "already over"),
    ],
)
def test_an_error_names_the_line_the_move_and_the_rule(text, line, ply, move, rule):
    with pytest.raises(InvalidRecord, match=rule) as caught:
        list(read_records(text))

    assert str(caught.value).startswith(f"Line {line}, ply {ply}, move {move!r}: ")


@pytest.mark.parametrize(
    "data",
    [b"", b" \n", b"Dear diary", b"2024", b"1.", b"1-0", b"*", b"\x89PNG\r\n\x1a\n", b"\xff\xfe1"],
)
def test_a_text_without_a_game_is_refused(data):
    with pytest.raises(InvalidRecord, match=r"no game here|not text"):
        list(read_records(data))


FRAGMENTS = sorted(
    {word for text in TEXTS.values() for word in text.split()[:30]}
    | {*'\n\n{}[]";()*#\\', "\n\n", "[%clk", "1-0", "Title:", "T3T/5/5/5/T3T g 20 0", "\u0663"}
    | {"B3B/5/5/5/B3B G 0", '[Board "square"]', '[Points "a1 0 0, b1 1 nan"]', '[Lines "a1 b1"]'}
)


@st.composite
def damaged(draw):
    text = draw(st.sampled_from(sorted(TEXTS.values())))
    start = draw(st.integers(0, len(text)))
    patch = draw(st.text(max_size=3) | st.sampled_from(FRAGMENTS))
    return text[:start] + patch + text[start + draw(st.integers(0, 12)) :]


@settings(max_examples=400)
@given(st.binary() | st.text() | damaged() | st.lists(st.sampled_from(FRAGMENTS)).map(" ".join))
def test_any_text_is_refused_clearly_or_gives_games_that_can_be_saved(text):
    try:
        records = list(read_records(text))
    except InvalidRecord as error:
        assert error.rule
    else:
        assert records
        assert [read_one(write_record(record).encode()) for record in records] == records
