from dataclasses import replace
from pathlib import Path

import pytest

from engine import BAGH_CHAL, Game, IllegalMove
from engine.records import Ending, Format, InvalidRecord, read_records, write_record
from engine.review import review_game
from tests.support.records import read_one

# Played by the `baghchal` package, which has no `no_progress` rule.
LONG = Path(__file__).with_name("long-baghchal.txt").read_text()


def plies_until_no_progress(record):
    game = Game(record.start)
    while game.result is None:
        game = game.play(record.moves[len(game.moves)])
    assert game.result.reason == "no_progress"
    return len(game.moves)


def test_a_game_that_passes_no_progress_is_read_whole_in_every_format():
    record = read_one(LONG)

    assert plies_until_no_progress(record) < len(record.plies) == 336
    assert record.ending.winner is None
    for format in Format:
        again = read_one(write_record(record, format))
        assert again.moves == record.moves
        assert again.ending == record.ending or format is Format.OBX


def test_no_progress_only_ends_a_record_that_stops_there_without_a_winner():
    record = read_one(LONG)
    limit = plies_until_no_progress(record)

    def ending(plies, claimed=None):
        cut = replace(record, plies=record.plies[:plies], ending=claimed)
        return read_one(write_record(cut)).ending

    resigned = Ending(record.start.turn, "resignation")
    assert ending(limit) == Ending(None, "no_progress")
    assert ending(limit, resigned) == resigned
    assert ending(limit + 1) is None


def test_other_rulesets_still_end_at_no_progress():
    record = read_one(LONG)
    start = replace(record.start, ruleset=replace(BAGH_CHAL, id="mine"))

    with pytest.raises(InvalidRecord, match=r"already over \(no_progress\)"):
        read_one(write_record(replace(record, start=start)))
    with pytest.raises(IllegalMove, match="no_progress"):
        review_game(start, record.moves, nodes=100)


def test_such_a_game_is_reviewed_to_its_end():
    record = read_one(LONG)

    review = review_game(record.start, record.moves, nodes=100)

    assert len(review.moves) == 336
    assert not any(move.comment_code.startswith("no_progress") for move in review.moves)


@pytest.mark.parametrize("junk", ["a ", ",", "{}"])
def test_junk_is_refused_before_its_end_is_read(junk):
    with pytest.raises(InvalidRecord, match="Too much of the text"):
        list(read_records(junk * 60_000 + " {never closed"))


def test_games_earn_room_for_the_words_around_them():
    assert len(list(read_records(("1. c3 a1-b1" + " !" * 190 + " *\n") * 300))) == 300


def test_the_only_accent_may_come_late_in_a_long_file():
    text = "1. c3 {" + "so " * 70_000 + "caf\u00e9}"

    for encoding in ("utf-8", "cp1252", "utf-16-le"):
        assert read_one(text.encode(encoding)).plies[0].comment == text[7:-1]
