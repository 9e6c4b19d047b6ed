from dataclasses import replace

import pytest

from engine import (
    AADU_PULI,
    BAGH_BAKRI,
    BAGH_CHAL,
    GOAT,
    TIGER,
    Game,
    ImpossiblePosition,
    InvalidPosition,
)
from engine.records import (
    Ending,
    InexpressibleGame,
    Record,
    read_baghchal_position,
    write_baghchal_position,
    write_record,
)
from tests.support.positions import random_game
from tests.support.records import baghchal_package, random_baghchal_board, read_one

WINNERS = {"G": GOAT, "B": TIGER, 0: None}


@pytest.mark.parametrize("seed", range(40))
def test_the_packages_games_are_read_with_its_positions_and_its_result(seed):
    board = random_baghchal_board(seed, plies=180)

    record = read_one(board.pgn)

    assert record.positions() == [read_baghchal_position(fen) for fen in board.fen_history]
    assert (record.ending is not None) == board.is_game_over()
    assert record.ending is None or record.ending.winner is WINNERS[board.winner()]
    assert write_record(record, "baghchal").replace(" #", "#").strip() == board.pgn.strip()
    assert read_one(write_record(record)) == record


@pytest.mark.parametrize("seed", range(40))
def test_the_package_reads_our_games(seed):
    game = random_game(BAGH_CHAL, seed)

    board = baghchal_package().env.Board(write_record(Record.from_game(game), "baghchal"))

    assert board.fen == write_baghchal_position(game.position, board.no_of_goat_moves)
    assert len(board.moves) == len(game.moves)
    assert WINNERS[board.winner()] is game.result.winner


def test_the_packages_earlier_draw_is_honoured_in_both_directions():
    board = random_baghchal_board(seed=169, plies=180)
    game = Game.start(BAGH_CHAL).play(*read_one(board.pgn).moves)
    assert board.check_draw()
    assert game.result is None

    assert read_one(board.pgn.partition("#")[0]).ending == Ending(None, "repetition")
    with pytest.raises(InexpressibleGame, match=f"a draw at ply {len(game.moves)}"):
        write_record(Record.from_game(game.play(game.legal_moves()[0])), "baghchal")


def test_a_resigned_game_keeps_its_winner():
    record = replace(read_one("1. G33 B1122"), ending=Ending(GOAT, "resignation"))

    assert write_record(record, "baghchal") == "1. G33 B1122 # 1-0\n"
    assert read_one("1. G33 B1122 # 1-0").ending == Ending(GOAT, "unknown")


def test_a_position_alone_is_a_game_without_moves():
    record = read_one("2B1B/5/5/5/B3B G 1")

    assert str(record.start) == "2T1T/5/5/5/T3T g 19 1"
    assert write_record(record, "baghchal") == "2B1B/5/5/5/B3B G 1\n"


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("B3B/5/5/5/B3B G", InvalidPosition),
        ("B3B/5/5/B3B G 0", InvalidPosition),
        ("B3B/5/GG3/5/B3B G 1", ImpossiblePosition),
        ("B3B/5/5/5/B4 G 0", ImpossiblePosition),
    ],
)
def test_a_bad_position_is_refused(text, error):
    with pytest.raises(InvalidPosition) as caught:
        read_baghchal_position(text)

    assert caught.type is error


@pytest.mark.parametrize("format", ["baghchal", "obx"])
@pytest.mark.parametrize(
    ("ruleset", "reason"),
    [
        (BAGH_BAKRI, "4 goats placed before"),
        (AADU_PULI, "another board"),
        (BAGH_CHAL.with_purple("c1 b2 a3"), "purple lines"),
    ],
)
def test_other_rulesets_are_refused_with_the_reason(format, ruleset, reason):
    with pytest.raises(InexpressibleGame, match=reason):
        write_record(Record.from_game(Game.start(ruleset)), format)


def test_a_game_from_another_start_is_refused():
    with pytest.raises(InexpressibleGame, match="starts from the opening position"):
        write_record(read_one("2B1B/5/5/5/B3B G 1\n2. G33"), "baghchal")
