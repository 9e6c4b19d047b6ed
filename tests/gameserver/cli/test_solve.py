import json
from dataclasses import replace

import pytest

from engine import GOAT
from engine.solution import Solution, Solutions, Value, solution_path
from gameserver.cli import main
from tests.support.small_board import SMALL


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "small.json").write_text(json.dumps(SMALL.to_data()))
    return tmp_path / "data"


def solve_small(*options):
    return main(["solve", "--ruleset", "small.json", *options])


def test_solving_shows_progress_and_tells_the_value(folder, capsys):
    assert solve_small() == 0

    out, err = capsys.readouterr()
    assert "small is solved: with best play it is a draw." in out
    assert "Sliding phase" in err
    assert Solutions(folder).find(SMALL) is not None


def test_goats_and_purple_lines_make_a_variant(folder):
    assert solve_small("--goats", "6", "--purple", "c1 b1 a1") == 0

    assert Solutions(folder).find(replace(SMALL, goats=6).with_purple("a1 b1 c1")) is not None
    assert Solutions(folder).find(SMALL) is None


def test_an_estimate_writes_nothing(folder, capsys):
    assert solve_small("--estimate") == 0

    assert "of memory" in capsys.readouterr().out
    assert not folder.exists()


def test_a_sound_solution_passes_verification(folder, capsys):
    solve_small()

    assert solve_small("--verify", "500") == 0
    assert "Each value follows" in capsys.readouterr().out


def test_verification_fails_on_a_damaged_block(folder, capsys):
    solve_small()
    path = solution_path(folder, SMALL)
    path.write_bytes(path.read_bytes()[:40] + b"oops" + path.read_bytes()[44:])

    assert solve_small("--verify", "1") == 1
    assert "block 0 is damaged" in capsys.readouterr().err


def test_verification_fails_on_wrong_values(folder, capsys, monkeypatch):
    solve_small()
    monkeypatch.setattr(Solution, "value", lambda self, position: Value(GOAT, 1))

    assert solve_small("--verify", "50") == 1
    out, err = capsys.readouterr()
    assert "is given as a win for the goats" in out
    assert "contradicts the rules" in err


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--ruleset", "chess"], "There is no ruleset 'chess'"),
        (["--ruleset", "missing.json"], "can't be read as a ruleset"),
        (["--goats", "22"], "no room for 22 goats"),
        (["--purple", "a1 b1"], "not a whole line"),
        (["--verify"], "bagh-bakri is not solved"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(folder, capsys, options, message):
    assert main(["solve", *options]) == 1
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("text", ["", "[]", "{}", json.dumps(SMALL.to_data() | {"goats": 4.5})])
def test_a_file_that_is_no_ruleset_is_refused(folder, capsys, text):
    folder.with_name("small.json").write_text(text)

    assert solve_small() == 1
    assert "small.json" in capsys.readouterr().err


def test_a_data_folder_that_cannot_be_made_is_named(folder, capsys):
    folder.write_text("a file")

    assert solve_small() == 1
    assert str(folder) in capsys.readouterr().err
