import json
import shlex
import sys
from pathlib import Path

import pytest

from gameserver.cli import main
from tests.support.small_board import SMALL, solved_folder

FUNCTION = "def first(game):\n    print('thinking')\n    return game.legal_moves()[0]\n"
PROGRAM = """import json, sys
for line in sys.stdin:
    print(json.loads(line)["legal_moves"][0], flush=True)
"""


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(solved_folder()))
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.chdir(tmp_path)
    Path("small.json").write_text(json.dumps(SMALL.to_data()))
    Path("my_agent.py").write_text(FUNCTION)


def grade(*options):
    return main(["grade", *options, "--ruleset", "small.json", "--positions", "40"])


def python(source):
    return shlex.join([sys.executable, "-c", source])


def test_an_agent_stands_beside_the_levels(capsys):
    assert grade("my_agent.py:first", "--levels", "1", "8") == 0

    lines = capsys.readouterr().out.splitlines()
    assert "in 40 positions of small" in lines[0]
    assert [line[:10].strip() for line in lines[3:]] == ["agent", "random", "level 1", "level 8"]
    assert lines[-1].split()[2:5] == ["0.0%"] * 3


def test_a_module_and_a_program_that_play_alike_get_the_same_grade(capsys):
    grades = []
    for agent in (["my_agent:first"], ["--program", python(PROGRAM)]):
        assert grade(*agent, "--json", "--levels") == 0
        grades.append(json.loads(capsys.readouterr().out)["grades"][0])

    assert grades[0] == grades[1]
    assert 0 < grades[0]["share"] < 1


def test_illegal_answers_are_counted_and_the_first_is_explained(capsys):
    assert grade("builtins:id", "--levels") == 0
    assert "40 illegal answers count as errors" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["my_agent"], "module:function or file.py:function"),
        (["my_agent.py:second"], "has no function second"),
        (["missing.py:first"], "can't be loaded"),
        (["missing:first"], "No module named 'missing'"),
        (["--program", "./missing"], "can't be run"),
        (["--program", ""], "can't be run"),
        (["--program", python("pass")], "ended without a move"),
    ],
)
def test_an_agent_that_cannot_be_asked_is_refused_with_the_cause(capsys, options, reason):
    assert grade(*options) == 1
    assert reason in capsys.readouterr().err


def test_without_a_solution_it_says_how_to_get_one(capsys):
    assert main(["grade", "--ruleset", "huli-mane"]) == 1
    assert "baghbakri solve --ruleset huli-mane" in capsys.readouterr().err
