import json

import pytest

from aiworker.answers import answer
from engine import Position
from tests.support.small_board import SMALL, solved_folder

JOB = {"ruleset": SMALL.to_data(), "position": str(Position.start(SMALL)), "moves": ["b1", "a1xc1"]}


def review(job):
    return json.loads(json.dumps(answer("aiworker.review", job)))


def test_a_review_is_exact_only_where_the_data_folder_has_the_solution(monkeypatch, tmp_path):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(solved_folder()))
    exact = review(JOB)
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path))

    assert (exact["exact"], review(JOB)["exact"]) == (True, False)
    assert [move["move"] for move in exact["moves"]] == JOB["moves"]
    assert exact["moves"][0]["outcome_before"] == "draw"


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"moves": "b1"}, "list of moves"),
        ({"moves": ["a1"]}, "tiger"),
        ({"winner": 1}, "winner"),
        ({"progress": 1}, "progress"),
    ],
)
def test_a_bad_job_gets_an_error_reply(change, error):
    assert error in review(JOB | change)["error"]
