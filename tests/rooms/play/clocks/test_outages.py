import pytest

from rooms.play.clocks import outages
from rooms.play.clocks.outages import beat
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
