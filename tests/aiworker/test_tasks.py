import json
import shutil

import pytest

from aiworker.answers import SHORTEST_THOUGHT_MS, answer, hurried
from aiworker.heartbeat import report
from engine import BAGH_BAKRI, RULESETS, Game
from engine.search import player
from engine.solution import solution_key
from tests.support.small_board import SMALL, solved_folder


@pytest.fixture(autouse=True)
def data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path))
    return tmp_path


def run(name, rules=BAGH_BAKRI, **fields):
    start = str(Game.start(rules).position)
    job = {"ruleset": rules.to_data(), "position": start, "earlier": [], "ai_level": 1, "seed": 1}
    reply = answer(f"aiworker.{name}", json.loads(json.dumps(job | fields)))
    return json.loads(json.dumps(reply))


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
@pytest.mark.parametrize("ai_level", [1, 5, 8])
def test_it_chooses_a_legal_move(ruleset, ai_level):
    reply = run("choose_move", ruleset, ai_level=ai_level, time_ms=20)

    assert reply["move"] in map(str, Game.start(ruleset).legal_moves())
    assert reply["exact"] is False


def test_rulesets_that_share_an_id_are_not_mixed_up():
    purple = BAGH_BAKRI.with_purple("a1 b1 c1 d1 e1", id=BAGH_BAKRI.id)
    position = "TG2T/5/5/5/T3T t 15 4"

    assert run("choose_move", position=position)["move"] == "a1xc1"
    assert run("choose_move", purple, position=position)["move"] != "a1xc1"


def test_a_new_solution_is_used_and_reported_without_a_restart(data_folder):
    assert run("analyse", SMALL, time_ms=5)["exact"] is False
    assert report()["solutions"] == []

    shutil.copytree(solved_folder(), data_folder, dirs_exist_ok=True)

    analysis = run("analyse", SMALL)
    assert (analysis["exact"], analysis["outcome"]) == (True, "draw")
    assert analysis["best_move"] == analysis["moves"][0]["move"]
    assert run("choose_move", SMALL, ai_level=8)["exact"] is True
    assert report()["solutions"] == [solution_key(SMALL)]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"ai_level": 9}, "from 0 to 8"),
        ({"ai_level": "3"}, "ai_level must be an integer"),
        ({"time_ms": []}, "time_ms must be an integer"),
        ({"ruleset": "bagh-bakri"}, "ruleset must be an object"),
        ({"ruleset": {"id": "bagh-bakri"}}, "lacks the field"),
        ({"position": None}, "position must be a string"),
        ({"position": "T3T"}, "four parts"),
        ({"position": "T3T/5/5/5/T3T g 15 5"}, "game is over"),
        ({"earlier": [1]}, "list of positions"),
    ],
)
def test_a_bad_job_gets_an_error_that_names_the_cause(fields, cause):
    assert cause in run("choose_move", **fields)["error"]


def test_a_crash_is_logged_and_still_answered(monkeypatch, caplog):
    monkeypatch.setattr(player, "choose_move", lambda *_, **__: 1 / 0)

    assert list(run("choose_move")) == ["error"]
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize(
    ("time_ms", "others_waiting", "waited_seconds", "allowed_ms"),
    [
        (None, 0, 60, None),
        (None, 3, 0, 500),
        (None, 3, 1, 250),
        (None, 3, 60, SHORTEST_THOUGHT_MS),
        (None, 3, -60, 500),  # The sender's clock is ahead.
        (100, 3, 0, 100),
    ],
)
def test_a_move_is_hurried_only_while_others_wait(
    time_ms, others_waiting, waited_seconds, allowed_ms
):
    job = hurried(
        {"time_ms": time_ms}, others_waiting=others_waiting, waited_seconds=waited_seconds
    )

    assert job == {"time_ms": allowed_ms}
