import pytest

from rooms.core.times import iso
from tests.support.api import Table

BLITZ = {"initial_seconds": 60, "increment_seconds": 2}


def times(game):
    return game["clock"]["goat_ms"], game["clock"]["tiger_ms"], game["clock"]["running"]


@pytest.fixture
def running(time, alice, bob):
    """Both have moved, both have 62 seconds, and the goats' clock runs."""
    table = Table(alice, bob, clock=BLITZ)
    table.play("c3", "a1-a2")
    return table


def test_the_opening_earns_one_increment_and_clocks_start_once_both_have_moved(time, alice, bob):
    table = Table(alice, bob, clock=BLITZ, ruleset="bagh-bakri")
    for move in ["c3", "c2", "c4"]:
        time.advance(10)
        assert times(table.play(move)) == (60_000, 60_000, None)

    assert times(table.play("b3")) == (62_000, 60_000, None)
    time.advance(10)
    assert times(table.play("a1-a2")) == (62_000, 62_000, "goat")


def test_a_turn_costs_its_time_less_the_lag_allowance_and_earns_the_increment(running, time):
    time.advance(10)
    game = running.play("b1")

    assert times(game) == (62_000 - 9_800 + 2_000, 62_000, "tiger")
    assert game["clock"]["as_of"] == iso(time.now)


def test_the_lag_allowance_is_never_saved_up(running, time):
    time.advance(0.05)

    assert times(running.play("b1")) == (64_000, 62_000, "tiger")


def test_a_flag_falls_without_anyone_asking(running, time):
    time.sweep(62.19)
    assert running.game["status"] == "active"

    time.sweep(0.01)

    assert running.game["result"] == {"winner": "tiger", "reason": "timeout"}
    assert times(running.game) == (0, 62_000, None)


def test_a_late_move_is_refused_and_the_timeout_stands(running, time):
    time.advance(63)

    problem = running.goat.refused("POST", f"{running.path}/moves", {"move": "b1"})

    assert problem["code"] == "game_over"
    assert running.game["result"] == {"winner": "tiger", "reason": "timeout"}


@pytest.mark.parametrize("moves", [[], ["c3"]])
@pytest.mark.parametrize(
    ("clock", "seconds"), [(BLITZ, 45), ({"days_per_move": 2}, 172_800), (None, 86_400)]
)
def test_a_game_whose_first_move_never_comes_is_aborted(time, alice, bob, moves, clock, seconds):
    table = Table(alice, bob, clock=clock)
    abort_at = table.play(*moves)["abort_at"]
    time.sweep(seconds - 1)
    assert table.game["status"] == "active"

    time.sweep(1)

    assert (table.game["status"], table.game["result"]) == ("aborted", None)
    assert table.game["ended_at"] == abort_at


def test_each_correspondence_move_has_its_full_days(time, alice, bob):
    table = Table(alice, bob, clock={"days_per_move": 3})
    table.play("c3", "a1-a2")
    time.sweep(days=2)
    assert times(table.play("b1")) == (259_200_000, 259_200_000, "tiger")

    time.sweep(days=3, seconds=1)

    assert table.game["result"] == {"winner": "goat", "reason": "timeout"}


@pytest.mark.parametrize(
    ("clock", "field"),
    [
        ({}, "clock"),
        ("5+3", "clock"),
        ({"initial_seconds": 14}, "clock.initial_seconds"),
        ({"days_per_move": 15}, "clock.days_per_move"),
        ({"days_per_move": 1, "initial_seconds": 60}, "clock"),
        ({"increment_seconds": 5}, "clock"),
    ],
)
def test_a_wrong_clock_names_its_field(alice, clock, field):
    assert list(alice.refused("POST", "/rooms", {"clock": clock})["errors"]) == [field]
