"""What a game does while the AI service is away, slow or broken."""

import pytest

from rooms.play.ai.jobs import Priority
from rooms.play.ai.workers import ai_heartbeat
from rooms.play.games.ai_replies import ai_move
from tests.support.api import apply_event, committing

CLOCK = {"initial_seconds": 15, "increment_seconds": 0}


@pytest.fixture
def path(time, alice, ai):
    """Both clocks have run, and the AI's tigers are to move."""
    asked = {"opponent": "ai", "side": "goat", "ai_level": 7, "ruleset": "bagh-chal"}
    game = alice.play(alice.post("/games", **asked, clock=CLOCK), "c3")
    reply(ai, move="a1-b1")
    alice.play(alice.get(f"/games/{game['id']}"), "c4")
    return f"/games/{game['id']}"


def reply(ai, **answer):
    job = ai.jobs.pop()
    ai.jobs.clear()
    with committing():
        ai_move(answer, **job.reply_to)


def events_since(player, before):
    """Their types and `ai_unavailable`. They must lead from `before` to a fresh snapshot."""
    path = f"/games/{before['id']}"
    events = player.get(f"{path}/events", after=before["last_event_id"])["results"]
    for event in events:
        before = apply_event(before, event)
    assert before == player.get(path)
    return [(event["type"], event["ai_unavailable"]) for event in events]


def test_the_game_says_that_the_ai_is_away_and_its_clock_pays_only_for_thinking(
    time, alice, ai, path
):
    before = alice.get(path)
    time.sweep(7)
    assert alice.get(path)["ai_unavailable"] is False

    time.sweep(1)
    time.sweep(3600)
    waiting = alice.get(path)
    assert (waiting["status"], waiting["ai_unavailable"]) == ("active", True)
    assert (waiting["clock"]["running"], waiting["clock"]["tiger_ms"]) == (None, 15_000)

    reply(ai, move="b1-a1", thought_ms=1200)
    clock = alice.get(path)["clock"]
    assert (clock["running"], clock["goat_ms"], clock["tiger_ms"]) == ("goat", 15_000, 14_000)
    assert events_since(alice, before) == [
        ("ai_availability", True),
        ("ai_availability", False),
        ("move", False),
    ]


def test_the_ais_flag_does_not_fall_before_any_sweep_has_noticed(time, alice, ai, path):
    time.advance(60)

    reply(ai, move="b1-a1")

    game = alice.get(path)
    assert (game["status"], game["clock"]["tiger_ms"]) == ("active", 15_000)


@pytest.mark.parametrize("swept", [False, True])
def test_a_takeback_while_the_ai_is_away_costs_it_no_time(time, alice, ai, path, swept):
    (time.sweep if swept else time.advance)(60)

    game = alice.post(f"{path}/takeback", action="offer")

    assert (game["ai_unavailable"], game["clock"]["tiger_ms"]) == (False, 15_000)
    assert alice.play(game, "c4")["ai_unavailable"] is False


def test_no_jobs_pile_up_without_a_worker_and_the_overdue_go_first(time, ai, path):
    for _ in range(5):
        time.sweep(9)
    assert [job.priority for job in ai.jobs] == [Priority.LONG, Priority.OVERDUE]

    ai_heartbeat({"worker": "one", "solutions": []})
    time.sweep()

    assert len(ai.jobs) == 3


@pytest.mark.parametrize("answer", [{"error": "It broke."}, {"move": "a5-c3"}, {}])
def test_a_move_that_always_fails_aborts_the_game(time, alice, ai, path, answer):
    ai_heartbeat({"worker": "one", "solutions": []})
    before = alice.get(path)

    for _ in range(3):
        assert alice.get(path)["status"] == "active"
        reply(ai, **answer)
        time.sweep(8)

    assert (alice.get(path)["status"], ai.jobs) == ("aborted", [])
    assert events_since(alice, before) == [("ai_availability", True), ("game_ended", False)]


def test_failures_of_different_moves_do_not_add_up(time, alice, ai, path):
    for ai_plays, alice_plays in [("b1-a1", "b3"), ("a1-b1", "d3")]:
        for _ in range(2):
            ai_heartbeat({"worker": "one", "solutions": []})
            reply(ai, error="It broke.")
            time.sweep(8)
        reply(ai, move=ai_plays)
        game = alice.play(alice.get(path), alice_plays)

    assert game["status"] == "active"
