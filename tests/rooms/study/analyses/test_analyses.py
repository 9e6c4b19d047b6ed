import pytest

from rooms.play.games.models import Game
from tests.support.api import Table

ONE_KILL_TO_GO = "TG2T/5/5/5/T3T t 15 4"


@pytest.fixture(autouse=True)
def _quick_search(monkeypatch, tmp_path):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path))
    monkeypatch.setattr("engine.analysis.ANALYSIS_MS", 20)


def ask(client, position=ONE_KILL_TO_GO):
    return f"/analyses/{client.post('/analyses', position=position)['id']}"


def test_an_analysis_values_every_move_and_anyone_with_its_id_reads_it(api, alice, ai):
    path = ask(alice)
    assert (api.get(path)["status"], ai.jobs[0].queue) == ("pending", "analysis")

    ai.work()

    done = api.get(path)
    assert (done["status"], done["exact"], done["outcome"]) == ("done", False, "tiger")
    assert (done["best_move"], done["moves"][0]["plies"], len(done["moves"])) == ("a1xc1", 1, 12)


def test_a_finished_position_has_an_outcome_and_no_moves(alice, ai):
    path = ask(alice, "T3T/5/5/5/T3T g 15 5")
    ai.work()

    assert alice.get(path).items() >= {"outcome": "tiger", "best_move": None, "moves": []}.items()


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "invalid_request"),
        ({"position": ONE_KILL_TO_GO, "ruleset": "aadu-puli"}, "invalid_position"),
        ({"position": "T3T/5/5/5/T3T g 3 0"}, "impossible_position"),
    ],
)
def test_a_bad_position_is_refused(alice, body, code):
    assert alice.refused("POST", "/analyses", body)["code"] == code


def test_a_lost_job_is_sent_again_and_then_given_up(time, alice, ai):
    path = ask(alice)

    for _ in range(10):
        time.sweep(31)

    assert (len(ai.jobs), alice.get(path)["status"]) == (10, "failed")


def test_an_analysis_is_forgotten_after_a_week(time, alice):
    path = ask(alice)

    time.sweep(days=8)

    assert alice.refused("GET", path)["code"] == "not_found"


def test_one_user_has_only_a_few_analyses_pending(alice, limits):
    for _ in range(5):
        ask(alice)

    assert alice.refused("POST", "/analyses", {"position": ONE_KILL_TO_GO})["code"] == "cap_reached"


@pytest.mark.parametrize(
    ("clock", "rated", "refused"),
    [
        ({"initial_seconds": 300, "increment_seconds": 0}, True, True),
        ({"initial_seconds": 300, "increment_seconds": 2}, False, False),
        ({"days_per_move": 3}, True, False),
    ],
)
def test_only_a_rated_game_with_an_increment_clock_bars_analysis(alice, bob, clock, rated, refused):
    earlier = ask(alice)
    Game.objects.filter(pk=Table(alice, bob, clock=clock).id).update(rated=rated)

    asking = alice.request("POST", "/analyses", {"position": ONE_KILL_TO_GO})
    reading = alice.request("GET", earlier)

    assert (asking.status_code, reading.status_code) == ((409, 409) if refused else (201, 200))
