import pytest

from tests.support.api import Table
from tests.support.ranked import DAILY, block, give_rating, seek, update_account


def game_id(player, sought):
    return player.get(f"/seeks/{sought['id']}")["game_id"]


@pytest.mark.parametrize(
    "terms",
    [
        {"ruleset": "aadu-puli"},
        {"clock": {"initial_seconds": 300}},
        {"clock": DAILY},
        {"rated": True},
        {"side": "goat"},
    ],
)
def test_seeks_on_different_terms_or_for_one_side_never_meet(alice, bob, time, terms):
    first = seek(alice, side="goat")
    seek(bob, **terms)

    time.sweep(50)

    assert game_id(alice, first) is None


def test_the_window_widens_with_the_wait_of_both(alice, bob, time):
    first = seek(give_rating(alice, 1400))
    time.sweep(30)
    seek(give_rating(bob, 1970))

    time.sweep(20)
    assert game_id(alice, first) is None
    time.sweep(1)
    assert game_id(alice, first) is not None


def test_the_nearest_rating_is_chosen(api, alice, bob):
    far = seek(give_rating(alice, 1380), side="goat")
    near = seek(give_rating(bob, 1530), side="goat")

    matched = seek(give_rating(api.register(), 1500))

    assert game_id(bob, near) == matched["game_id"] is not None
    assert game_id(alice, far) is None


def test_one_sweep_pairs_everyone_once(api, time):
    players = [give_rating(api.register(), 1000 + 300 * n) for n in range(5)]
    seeks = [seek(player) for player in players]

    time.sweep(10)

    first, second, third, fourth, odd = map(game_id, players, seeks)
    assert None is not first == second != third == fourth is not None
    assert odd is None


def test_whoever_has_had_the_goats_more_gets_the_tigers(alice, bob):
    for _ in range(4):
        bob.post(f"{Table(alice, bob).path}/resign")
    goats = []

    for _ in range(6):
        seek(alice)
        game = bob.post(f"/games/{seek(bob)['game_id']}/resign")
        goats.append(game["players"]["goat"]["username"])

    assert goats[:4] == ["bob"] * 4
    assert sorted(goats[4:]) == ["alice", "bob"]


def test_a_block_keeps_two_apart_but_neither_from_a_third(api, alice, bob, time):
    block(alice, bob)
    first = seek(alice)
    seek(bob)
    time.sweep(30)

    assert game_id(alice, first) is None
    assert seek(api.register())["status"] == "matched"


def test_bots_meet_only_bots(api, alice, time):
    one, two = (update_account(api.register(), is_bot=True) for _ in range(2))
    human, first = seek(alice), seek(one)
    time.sweep(30)

    assert seek(two)["game_id"] == game_id(one, first) is not None
    assert game_id(alice, human) is None


@pytest.mark.parametrize("change", [{"is_bot": True}, {"is_active": False}])
def test_someone_who_became_a_bot_or_was_suspended_while_waiting_is_passed_over(alice, bob, change):
    seek(alice)
    update_account(alice, **change)

    assert seek(bob)["status"] == "waiting"


def test_a_rated_seek_that_outlived_a_cheats_marking_refuses_nobody_else(alice, bob):
    left_over = seek(alice, rated=True, clock=DAILY)
    update_account(alice, is_cheat=True)

    assert seek(bob, rated=True, clock=DAILY)["status"] == "waiting"
    assert alice.get(f"/seeks/{left_over['id']}")["status"] == "cancelled"
