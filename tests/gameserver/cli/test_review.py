import io
import json
from dataclasses import replace

import pytest

from engine.records import Record, write_record
from gameserver.cli import main
from tests.support.positions import random_game
from tests.support.small_board import SMALL, solved_folder


@pytest.fixture(autouse=True)
def _data_folder(monkeypatch):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(solved_folder()))


def test_a_solved_game_is_reviewed_exactly_even_on_an_ascii_terminal(tmp_path, monkeypatch):
    record = replace(Record.from_game(random_game(SMALL, seed=0)), tags={"Goat": "Jos\u00e9"})
    (tmp_path / "game.pgn").write_text(write_record(record), "utf-16")
    terminal = io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)
    monkeypatch.setattr("sys.stdout", terminal)

    assert main(["review", str(tmp_path / "game.pgn")]) == 0

    printed = terminal.buffer.getvalue().decode()
    for expected in ("Jos? (goats)", "Exact:", "blunder", "Better: ", "accuracy", "decided at ply"):
        assert expected in printed


def test_each_game_on_the_input_gets_a_line_of_json(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"1. G33 B1122\n\nmC1")))

    assert main(["review", "-", "--json"]) == 0

    reviews = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(len(each["moves"]), each["exact"]) for each in reviews] == [(2, False), (1, False)]


def test_a_missing_file_and_an_illegal_move_are_named(tmp_path, capsys):
    file = tmp_path / "game.txt"
    assert main(["review", str(file)]) == 1
    assert "No such file" in capsys.readouterr().err

    file.write_text("1. c3 c3")
    assert main(["review", str(file)]) == 1
    assert "Line 1, ply 2, move 'c3'" in capsys.readouterr().err
