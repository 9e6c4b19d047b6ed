import pytest

from engine import BAGH_CHAL
from engine.solution.key import solution_key
from rooms.play.ai.workers import ai_heartbeat
from rooms.play.games.starting import THINKING_GAMES


@pytest.fixture
def game(time, alice):
    """The AI plays the goats, and so is to move."""
    return alice.post("/games", opponent="ai", side="tiger", ai_level=1)


def fresh(player, game):
    return player.get(f"/games/{game['id']}")


def test_the_request_returns_before_the_ai_plays_its_whole_opening(alice, game, ai):
    assert game["ply"] == 0

    ai.work()

    assert (fresh(alice, game)["ply"], fresh(alice, game)["turn"]) == (4, "tiger")


def test_nobody_moves_for_the_ai(alice, game):
    assert (
        alice.refused("POST", f"/games/{game['id']}/moves", {"move": "c3"})["code"]
        == "not_your_turn"
    )


def test_a_doubled_answer_changes_nothing(alice, game, ai):
    ai.jobs *= 3

    ai.work()

    assert fresh(alice, game)["last_event_id"] == 5


def test_an_answer_after_the_end_changes_nothing(alice, game, ai):
    resigned = alice.post(f"/games/{game['id']}/resign")

    ai.work()

    assert fresh(alice, game) == resigned


def test_a_lost_job_is_sent_again_once_it_is_overdue(alice, game, ai, time):
    ai.jobs.clear()
    time.sweep(7)
    assert ai.jobs == []

    time.sweep(1)
    time.sweep()

    assert len(ai.jobs) == 1
    ai.work()
    assert fresh(alice, game)["ply"] == 4


def test_the_top_level_is_perfect_only_while_every_live_worker_has_the_solution(api, time):
    def perfect():
        return {
            level["ai_level"]: level["perfect_in"]
            for level in api.get("/ai-levels")["results"]
            if level["perfect_in"]
        }

    assert perfect() == {}
    ai_heartbeat({"worker": "one", "solutions": [solution_key(BAGH_CHAL)]})
    assert list(perfect()) == [8]
    assert perfect()[8][:2] == ["bagh-bakri", "bagh-chal"]
    ai_heartbeat({"worker": "two", "solutions": []})
    assert perfect() == {}
    ai_heartbeat({"worker": "two", "solutions": [solution_key(BAGH_CHAL)]})
    time.advance(31)
    assert perfect() == {}


def test_one_user_cannot_fill_the_queue_by_starting_games(alice, ai, limits):
    asked = {"opponent": "ai", "side": "tiger", "ai_level": 1}
    for _ in range(THINKING_GAMES.limit):
        alice.post("/games", **asked)

    assert alice.refused("POST", "/games", asked)["limit"] == "thinking_games"
    ai.work()
    alice.request("POST", "/games", asked, expect=201)
