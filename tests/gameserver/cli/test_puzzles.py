import lzma
from dataclasses import replace

import pytest

from engine.puzzles.collection import read_puzzles, write_puzzles
from engine.search.strengths import RATINGS
from gameserver.cli import main
from tests.support.small_board import SMALL, solved_folder


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(solved_folder()))
    monkeypatch.setattr("gameserver.cli.commands.puzzles._RULESETS", {SMALL.id: SMALL})
    monkeypatch.setattr("engine.puzzles.collection.get_ruleset", {SMALL.id: SMALL}.__getitem__)
    monkeypatch.setitem(RATINGS, SMALL.id, RATINGS["bagh-chal"])
    return tmp_path / "mined.jsonl.xz"


def test_what_is_mined_passes_the_check_until_it_is_spoiled(file, capsys):
    assert main(["puzzles", "mine", str(file), "--each", "1", "--seed", "3"]) == 0
    assert main(["puzzles", "check", str(file)]) == 0
    assert "Faults: 0." in capsys.readouterr().out

    first = read_puzzles(file)[0]
    write_puzzles(file, [first, replace(first, goal="win" if first.goal == "draw" else "draw")])

    assert main(["puzzles", "check", str(file)]) == 1
    printed = capsys.readouterr().out
    assert "2 puzzles start here" in printed
    assert f"{first.id}: In {first.position}, the outcome is" in printed


def test_it_names_the_command_that_solves_a_missing_ruleset(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path))

    assert main(["puzzles", "check"]) == 1
    assert "baghbakri solve --ruleset bagh-bakri" in capsys.readouterr().err


@pytest.mark.parametrize("content", [b"text", lzma.compress(b"[1]\n"), lzma.compress(b"{}\n")[:-9]])
def test_it_refuses_a_file_of_something_else(file, capsys, content):
    file.write_bytes(content)

    assert main(["puzzles", "check", str(file)]) == 1
    assert "is not a file of puzzles" in capsys.readouterr().err
