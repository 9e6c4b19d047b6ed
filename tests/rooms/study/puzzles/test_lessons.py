import pytest

from rooms.study.puzzles.models import Attempt, Lesson
from rooms.study.reviews.models import Review
from tests.support.api import PASSWORD


@pytest.fixture(autouse=True)
def _quick_searches(monkeypatch, tmp_path):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path))
    monkeypatch.setattr("engine.puzzles.mistakes.SEARCH_NODES", 20_000)


@pytest.fixture
def path(table, alice, ai):
    """Alice leaves a goat to be killed at ply 7, and a review calls that her only blunder."""
    table.play("c1", "a5-a4", "b1", "e5-e4", "d1", "a1-a2", "b2")
    alice.post(f"{table.path}/resign")
    alice.post(f"{table.path}/review")
    ai.jobs.clear()
    graded = [
        {"ply": 5, "side": "goat", "move": "d1", "judgement": "inaccuracy"},
        {"ply": 7, "side": "goat", "move": "b2", "judgement": "blunder"},
    ]
    Review.objects.update(status="done", answer={"moves": graded}, due_at=None)
    return f"{table.path}/lesson"


@pytest.fixture
def puzzle(alice, ai, path):
    alice.post(path)
    ai.work()
    [made] = alice.get(path)["puzzles"]
    return made


def test_a_blunder_becomes_an_unrated_puzzle(alice, table, puzzle):
    before = alice.get(f"{table.path}/moves")["results"][5]["position"]
    attempts = f"/puzzles/{puzzle['id']}/attempts"

    failed = alice.post(attempts, moves=["b2"])

    assert puzzle["mistake"] == {"game_id": table.id, "ply": 7, "move": "b2"}
    assert (puzzle["position"], puzzle["rating"], puzzle["exact"]) == (before, None, False)
    assert (failed["status"], failed["attempt"]["change"]) == ("failed", None)
    assert "x" in " ".join(failed["refutation"])
    assert alice.post(attempts, moves=failed["solution"])["status"] == "solved"
    assert alice.get("/me/puzzles/rating")["attempts"] == 0


@pytest.mark.parametrize(("exact", "plies"), [(True, [7]), (False, [5, 7])])
def test_mistakes_count_too_where_the_review_is_an_estimate(alice, path, exact, plies):
    review = Review.objects.get()
    review.answer["exact"], review.answer["moves"][0]["judgement"] = exact, "mistake"
    review.save()

    alice.post(path)

    assert [blunder["ply"] for blunder in Lesson.objects.get().blunders] == plies


def test_asking_again_makes_nothing_new_and_a_lost_job_is_sent_again(time, alice, ai, path):
    assert alice.request("POST", path, expect=201).json()["status"] == "pending"
    alice.request("POST", path, expect=200)
    assert len(ai.jobs) == 1
    ai.jobs.clear()

    time.sweep(31)
    ai.work()

    assert alice.get(path)["status"] == "done"


def test_they_are_their_players_alone(api, bob, path, puzzle):
    for stranger in (api, bob):
        assert stranger.refused("GET", f"/puzzles/{puzzle['id']}")["code"] == "not_found"
    assert bob.refused("GET", path)["code"] == "not_found"
    assert [bob.post(path)[name] for name in ("status", "puzzles")] == ["done", []]
    assert api.guest().refused("POST", path)["code"] == "not_a_player"


def test_a_game_needs_an_end_and_a_review_first(alice, table):
    table.play("c1", "a1-a2")
    assert alice.refused("POST", f"{table.path}/lesson")["code"] == "game_not_over"
    alice.post(f"{table.path}/resign")

    assert alice.refused("POST", f"{table.path}/lesson")["code"] == "not_reviewed"


@pytest.mark.parametrize("how", ["lesson", "account"])
def test_they_are_exported_and_can_be_deleted(alice, table, path, puzzle, how):
    alice.post(f"/puzzles/{puzzle['id']}/attempts", moves=["b2"])
    [lesson] = alice.get("/me/export")["puzzles"]["lessons"]

    if how == "lesson":
        alice.delete(path)
    else:
        alice.post("/me/delete", password=PASSWORD)

    assert (lesson["game_id"], lesson["blunders"][0]["move"]) == (table.id, "b2")
    assert (Lesson.objects.count(), Attempt.objects.count()) == (0, 0)
