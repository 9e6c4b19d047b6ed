import pytest

from engine import BAGH_CHAL
from engine.solution import solution_key
from rooms.play.ai.workers import ai_heartbeat
from rooms.study.reviews.models import Review
from rooms.study.reviews.services import store_review
from tests.support.api import apply_event


@pytest.fixture
def path(table, alice):
    table.play("b1", "a1xc1")
    alice.post(f"{table.path}/resign")
    return table.path


def test_a_review_is_done_once_stored_and_announced(api, alice, bob, ai, path):
    before = api.get(path)
    assert api.refused("GET", f"{path}/review")["code"] == "not_found"

    assert alice.request("POST", f"{path}/review", expect=201).json()["status"] == "pending"
    bob.request("POST", f"{path}/review", expect=200)
    [job] = ai.jobs
    assert job.queue == "analysis"
    ai.jobs.append(job)
    ai.work()

    review = api.get(f"{path}/review")
    assert (review["status"], review["exact"], len(review["graph"])) == ("done", False, 3)
    assert [move["move"] for move in review["moves"]] == ["b1", "a1xc1"]
    assert (bob.post(f"{path}/review"), ai.jobs) == (review, [])
    [event] = api.get(f"{path}/events", after=before["last_event_id"])["results"]
    assert event["type"] == "review_ready"
    assert apply_event(before, event) == api.get(path)


def test_a_lost_job_is_sent_again(time, alice, ai, path):
    alice.post(f"{path}/review")
    ai.jobs.clear()

    time.sweep(61)
    ai.work()

    assert alice.get(f"{path}/review")["status"] == "done"


def test_a_failed_review_can_be_asked_for_again(time, alice, ai, path):
    alice.post(f"{path}/review")
    store_review(review_id=Review.objects.get().id, answer={"error": "It broke."}, now=time.now)
    assert alice.get(f"{path}/review")["status"] == "failed"

    alice.request("POST", f"{path}/review", expect=201)
    ai.work()

    assert alice.get(f"{path}/review")["status"] == "done"


def test_a_review_by_search_is_done_anew_once_the_solution_is_there(alice, ai, path):
    alice.post(f"{path}/review")
    ai.work()

    ai_heartbeat({"worker": "one", "solutions": [solution_key(BAGH_CHAL)]})

    alice.request("POST", f"{path}/review", expect=201)


def test_a_review_of_the_first_version_reads_as_it_was_until_it_is_asked_for_again(alice, ai, path):
    alice.post(f"{path}/review")
    ai.work()
    move = {"ply": 1, "side": "goat", "move": "b1", "judgement": "best", "best_move": "b1"}
    move |= {"outcome_before": "draw", "outcome_after": "draw", "line": ["b1"], "best_line": ["b1"]}
    stored = {
        "exact": True,
        "moves": [move | {"comment": "b1 holds the draw."}],
        "accuracy": {"goat": 82.0, "tiger": None},
        "deciding_ply": None,
        "graph": [{"ply": 0, "outcome": "draw", "advantage": 0.1}],
    }
    Review.objects.update(answer=stored)

    old = alice.get(f"{path}/review")
    assert (old["version"], old["accuracy"]["goat"], old["no_deciding_move"]) == (1, 82, None)
    assert old["moves"][0].items() >= (stored["moves"][0] | {"exact": None}).items()

    alice.request("POST", f"{path}/review", expect=201)
    ai.work()
    new = alice.request("POST", f"{path}/review", expect=200).json()
    assert (new["version"], new["moves"][0]["exact"]) == (2, False)


def test_a_game_that_moves_on_gets_a_new_review_and_the_old_answer_is_dropped(alice, ai):
    game = alice.play(alice.post("/games", opponent="local"), "c3")
    path = f"/games/{game['id']}/review"
    alice.post(path)
    alice.play(game, "c2")

    alice.request("POST", path, expect=201)
    ai.work()

    assert [move["move"] for move in alice.get(path)["moves"]] == ["c3", "c2"]


def test_a_real_server_reviews_an_import_and_answers_a_waiting_hint(sites):
    first, second = sites
    me = first.guest()
    me_elsewhere = second.with_session({"token": me.token, "user": me.user})
    [game] = me.post("/imports", text="1. G12 Bx1113")["results"]
    path = f"/games/{game['id']}"

    me.post(f"{path}/review")
    review = me_elsewhere.get(f"{path}/review", wait_seconds=50)
    practice = me.post(f"{path}/play-on", ply=1)
    hint = me.post(f"/games/{practice['id']}/hint?wait_seconds=50")
    analysis = me.post("/analyses?wait_seconds=50", position="TG2T/5/5/5/T3T t 15 4")

    assert [move["move"] for move in review["moves"]] == ["b1", "a1xc1"]
    assert analysis["best_move"] == "a1xc1"
    assert hint["best_move"] in practice["legal_moves"]
    assert me.request("GET", f"{path}/picture.gif").content.startswith(b"GIF89a")
    assert "1. b1 a1xc1" in me.request("GET", "/me/games/export").text
