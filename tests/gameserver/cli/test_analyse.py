import json

import pytest

from gameserver.cli import main


@pytest.fixture(autouse=True)
def no_solution(monkeypatch, tmp_path):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path))


def test_it_prints_the_outcome_and_every_move(capsys):
    assert main(["analyse", "TG2T/5/5/5/T3T", "t", "15", "4", "--time-ms", "10"]) == 0

    printed = capsys.readouterr().out
    assert "Outcome: tigers win (by search, not exact).\nBest move: a1xc1" in printed
    assert "e5-d4" in printed


def test_it_prints_json_for_any_ruleset(capsys):
    main(["analyse", "T/2TT2/6/6/4 g 15 0", "--ruleset", "aadu-puli", "--time-ms", "10", "--json"])

    analysis = json.loads(capsys.readouterr().out)
    assert (analysis["exact"], analysis["outcome"], len(analysis["moves"])) == (False, None, 20)


def test_it_says_what_is_wrong_with_a_position(capsys):
    assert main(["analyse", "T3T/5/5/5 g 20 0"]) == 1
    assert "5 rows, not 4" in capsys.readouterr().err
