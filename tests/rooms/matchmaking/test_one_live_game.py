"""A person is in one live game at a time, by whichever two routes the games come."""

from itertools import product

import pytest

from rooms.play.games.selectors import live_games_of
from tests.support.api import Table
from tests.support.racing import race
from tests.support.ranked import BLITZ, DAILY, challenge, seek


# Each makes an offer, and returns the request with which the other player takes it up.
def by_room(maker, taker, private=False):
    room = maker.post("/rooms", side="goat", clock=BLITZ, rated=not private, private=private)
    return lambda: taker.request("POST", f"/rooms/{room['id']}/join")


def by_invitation(maker, taker):
    return by_room(maker, taker, private=True)


def by_challenge(maker, taker):
    path = challenge(maker, taker, clock=BLITZ, rated=True)
    return lambda: taker.request("POST", f"{path}/accept")


def by_seek(maker, taker):
    # A clock that no other seek of the test has.
    clock = {"initial_seconds": 100 + sum(taker.username.encode())}
    seek(maker, clock=clock, rated=True)
    body = {"ruleset": "bagh-chal", "clock": clock, "rated": True}
    return lambda: taker.request("POST", "/seeks", body)


def by_rematch(maker, taker):
    table = Table(maker, taker, clock=BLITZ, rated=True)
    maker.post(f"{table.path}/resign")
    maker.post(f"{table.path}/rematch")
    return lambda: taker.request("POST", f"{table.path}/rematch", {"action": "accept"})


# A rematch comes first, since its own game would withdraw the other offer.
ROUTES = [by_rematch, by_room, by_invitation, by_challenge, by_seek]
PAIRS = [pair for pair in product(ROUTES, repeat=2) if pair != (by_rematch, by_rematch)]
WHAT_THE_SECOND_HEARS = {
    by_rematch: "no_offer",
    by_room: "room_closed",
    by_invitation: "challenger_busy",
    by_challenge: "challenger_busy",
}


def offers(first, second, maker, takers):
    planned = sorted(enumerate([first, second]), key=lambda each: ROUTES.index(each[1]))
    made = {place: route(maker, takers[place]) for place, route in planned}
    return made[0], made[1]


@pytest.mark.parametrize(("first", "second"), PAIRS)
def test_the_second_taker_is_refused_or_finds_the_offer_withdrawn(api, alice, bob, first, second):
    take_first, take_second = offers(first, second, alice, [bob, api.register("carol")])

    assert take_first().is_success
    answer = take_second().json()

    assert len(live_games_of(alice.id)) == 1
    if second is by_seek:
        assert answer["status"] == "waiting"
    else:
        assert answer["code"] == WHAT_THE_SECOND_HEARS[second]


@pytest.mark.parametrize("route", ROUTES)
def test_a_taker_who_is_in_a_live_game_is_told_which(api, alice, bob, route):
    take = route(alice, bob)
    running = Table(bob, api.guest(), clock=BLITZ)

    problem = take().json()

    assert (problem["code"], problem["game_id"]) == ("already_playing", running.id)


def test_of_two_takers_who_race_exactly_one_gets_the_game(postgres_api):
    for first, second in PAIRS:
        maker, *takers = (postgres_api.register() for _ in range(3))

        answers = race(*offers(first, second, maker, takers))

        assert all(answer.status_code in (200, 201, 409) for answer in answers), (first, second)
        assert len(live_games_of(maker.id)) == 1, (first, second)
        for taker in takers:
            for waiting in taker.get("/seeks")["results"]:
                taker.delete(f"/seeks/{waiting['id']}")


def test_a_slow_game_withdraws_nothing_and_is_never_refused(api, alice, bob):
    take = by_room(alice, bob)
    Table(alice, api.guest(), clock=DAILY)

    assert take().is_success
    assert Table(alice, api.guest(), clock=DAILY).game["status"] == "active"


def test_a_live_rematch_lapses_and_may_then_be_offered_again(time, alice, bob):
    table = Table(alice, bob, clock=BLITZ)
    alice.post(f"{table.path}/abort")
    assert alice.post(f"{table.path}/rematch")["abort_at"] is None
    time.sweep(119)
    assert table.game["offers"]["rematch"] == "goat"

    time.advance(1)

    assert bob.refused("POST", f"{table.path}/rematch", {"action": "accept"})["code"] == "no_offer"
    assert bob.get(f"{table.path}/events")["results"][-1]["action"] == "withdrawn"
    assert alice.post(f"{table.path}/rematch")["offers"]["rematch"] == "goat"


def test_a_slow_rematch_waits(time, alice, bob):
    table = Table(alice, bob, clock=DAILY)
    alice.post(f"{table.path}/resign")
    alice.post(f"{table.path}/rematch")

    time.sweep(days=2)

    assert bob.post(f"{table.path}/rematch", action="accept")["rematch_id"]


@pytest.mark.parametrize("route", ["room", "challenge", "seek"])
def test_a_game_from_another_position_is_honoured_and_unrated(alice, bob, route):
    position = "T3T/5/2G2/5/T3T t 19 0"
    terms = {"ruleset": "bagh-chal", "clock": BLITZ, "rated": True, "position": position}
    if route == "room":
        game_id = Table(alice, bob, **terms).id
    elif route == "challenge":
        game_id = bob.post(f"{challenge(alice, bob, **terms)}/accept")["game_id"]
    else:
        assert seek(alice, **terms)["position"] == position
        assert seek(bob, rated=False, side="goat")["status"] == "waiting"
        game_id = seek(bob, **terms)["game_id"]

    game = alice.get(f"/games/{game_id}")

    assert (game["position"], game["rated"]) == (position, False)
