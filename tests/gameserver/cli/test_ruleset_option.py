import json

import pytest

from engine import AADU_PULI
from gameserver.cli import main

ONE_KILL = AADU_PULI.to_data() | {"id": "one-kill", "kills_to_win": 1}


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path))
    return tmp_path / "Rules.JSON"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_analyse_plays_by_a_files_rules(file, capsys, encoding):
    file.write_text(json.dumps(ONE_KILL), encoding)

    assert main(["analyse", "--ruleset", str(file), "--time-ms=20", "T/1GTT2/6/6/4 t 14 0"]) == 0
    assert "Outcome: tigers win" in capsys.readouterr().out


def test_review_plays_by_a_files_rules(file, capsys):
    file.write_text(json.dumps(ONE_KILL))
    record = file.with_name("game.pgn")
    record.write_text("1. b2 c2xa2 2. b3")

    assert main(["review", "--ruleset", str(file), str(record)]) == 1
    assert "over" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"goats": "15"}, "goats must be a whole number"),
        ({"kills_to_win": True}, "kills_to_win must be a whole number"),
        ({"tigers": "a1"}, "tigers must be a list"),
        ({"lines": [{"points": ["a1", "b2"], "purple": "no"}]}, "lines.0.purple must be true or"),
        ({"goats": 21}, "no room for 21 goats"),
    ],
)
def test_a_wrong_field_is_named(file, capsys, changes, reason):
    file.write_text(json.dumps(ONE_KILL | changes))

    assert main(["analyse", "--ruleset", str(file), "T/2TT2/6/6/4 g 15 0"]) == 1
    assert reason in capsys.readouterr().err
