from datetime import timedelta

import pytest
from django.db import OperationalError, connection

from rooms.core.callers import find_user
from rooms.core.times import iso
from rooms.play.clocks import outages
from rooms.play.clocks.models import Outage
from rooms.play.clocks.outages import beat
from rooms.play.games.moves import play_move
from rooms.play.games.sweeps import enforce_deadlines
from tests.support.api import Table


@pytest.fixture
def table(time, alice, bob):
    """The goats have used 10 of their 60 seconds when the service goes down."""
    table = Table(alice, bob, clock={"initial_seconds": 60})
    table.play("c3", "a1-a2")
    for _ in range(5):
        time.advance(2)
        beat(time.now)
    return table


def test_downtime_is_given_back_once_and_announced(table, time):
    time.advance(hours=1)
    beat(time.now)

    time.sweep()
    time.sweep()

    events = table.goat.get(f"{table.path}/events")["results"]
    assert [event["clock"]["goat_ms"] for event in events if event["type"] == "clock_adjusted"] == [
        50_200
    ]
    assert table.game["status"] == "active"


def test_a_move_that_comes_before_the_first_beat_is_not_charged_for_the_outage(table, time):
    time.advance(hours=1)

    assert table.play("b1")["clock"]["goat_ms"] == 50_200


def test_a_worker_lets_no_flag_fall_while_no_web_process_is_up(table, time):
    outages.known.serving = False

    time.sweep(hours=1)

    assert table.game["status"] == "active"


def test_the_flag_still_falls_after_the_time_that_was_left(table, time):
    time.advance(hours=1)
    for _ in range(26):
        beat(time.now)
        time.advance(2)
        assert table.game["status"] == "active"
        time.sweep()

    assert table.game["result"] == {"winner": "tiger", "reason": "timeout"}
    assert table.game["ended_at"] == "2030-01-01T13:01:02.000Z"


def serve(time, seconds):
    for _ in range(seconds // 2):
        time.advance(2)
        beat(time.now)
        time.sweep()


def full_disk(execute, sql, *rest):
    if sql.startswith(("INSERT", "UPDATE")):
        raise OperationalError("database or disk is full")
    return execute(sql, *rest)


def test_a_sweep_that_wakes_before_the_pulse_drops_no_flag(table, time):
    time.sweep(90)

    assert table.play("b1")["clock"]["goat_ms"] == 50_200


def test_nothing_is_judged_while_writes_fail(table, time):
    for _ in range(30):
        time.advance(2)
        with connection.execute_wrapper(full_disk), pytest.raises(OperationalError):
            beat(time.now)
    with connection.execute_wrapper(full_disk), pytest.raises(OperationalError):
        enforce_deadlines(time.now)

    time.sweep()

    assert table.play("b1")["clock"]["goat_ms"] == 50_200


def test_beats_that_queued_at_a_hung_database_do_not_bridge_the_gap(table, time):
    asked_at = [time.now + timedelta(seconds=second) for second in range(1, 60)]
    time.advance(60)

    for now in asked_at:
        beat(now)
    time.sweep()

    assert table.play("b1")["clock"]["goat_ms"] == 50_200


@pytest.mark.parametrize("asked_after", [1, 55])
def test_a_move_that_waited_out_the_outage_costs_neither_side(table, time, asked_after):
    now = time.now + timedelta(seconds=asked_after)
    time.advance(90)

    play_move(game_id=table.id, user=find_user("alice"), move="b1", now=now)
    time.sweep()

    game = table.game
    assert (game["status"], game["clock"]["tiger_ms"]) == ("active", 60_000)
    assert game["clock"]["goat_ms"] >= 49_200


@pytest.mark.parametrize("serving", [True, False])
def test_a_flag_in_an_outages_first_seconds_does_not_fall(table, time, serving):
    serve(time, 50)
    now = time.now + timedelta(seconds=1)
    time.advance(30)
    outages.known.serving = serving

    enforce_deadlines(now)

    assert table.game["status"] == "active"


def test_a_process_that_never_looked_looks_before_it_drops_a_flag(table, time, monkeypatch):
    time.advance(90)
    beat(time.now)
    monkeypatch.setattr(outages, "known", type(outages.known)())

    assert table.play("b1")["clock"]["goat_ms"] == 50_200


def test_every_outage_is_given_back_however_many_come_between_sweeps(table, time):
    for _ in range(15):
        time.advance(minutes=5)
        beat(time.now)

    assert table.play("b1")["clock"]["goat_ms"] == 50_200


@pytest.mark.parametrize("clock", [None, {"initial_seconds": 60}])
def test_no_game_is_aborted_and_nobody_is_absent_for_an_outage(time, alice, bob, clock):
    table = Table(alice, bob, clock=clock)
    beat(time.now)

    time.sweep(days=2)
    serve(time, 18)

    game = table.game
    assert (game["status"], game["claim"]) == ("active", None)
    assert game["abort_at"] > iso(time.now)
    assert not Outage.objects.filter(given_back=False).exists()


def test_a_claims_wait_begins_again_and_the_game_says_so(time, alice, bob):
    table = Table(alice, bob, clock={"initial_seconds": 600})
    table.play("c3", "a1-a2")
    beat(time.now)
    serve(time, 30)

    time.advance(hours=1)
    refusal = bob.refused("POST", f"{table.path}/claim")

    at = iso(time.now + timedelta(seconds=40))
    assert (refusal["claimable_at"], "2030" in refusal["detail"]) == (at, False)
    assert table.game["claim"] == {"by": "tiger", "at": at, "outcome": "win"}
    serve(time, 40)
    assert bob.post(f"{table.path}/claim")["result"]["reason"] == "abandonment"


def test_a_rematch_offer_outlasts_an_outage_and_then_lapses(table, time):
    table.goat.post(f"{table.path}/resign")
    table.goat.post(f"{table.path}/rematch")

    time.sweep(hours=1)
    assert table.game["offers"]["rematch"] == "goat"

    for _ in range(40):
        time.advance(3)
        beat(time.now)
    time.sweep()
    assert table.game["offers"]["rematch"] is None
