import pytest

from rooms.core.realtime.visits import Visit, report_visits
from rooms.matchmaking.lobby.selectors import LOBBY
from tests.support.api import Table
from tests.support.ranked import close_account


def path(room, action=""):
    return f"/rooms/{room['id']}{action}"


def test_a_player_picks_a_room_and_a_side_and_starts_at_once_if_someone_waits(api, alice, bob):
    room = alice.post("/rooms", name="<b>Évening</b> खेल", side="tiger", ruleset="aadu-puli")
    assert api.get("/rooms")["results"] == [room]
    assert (room["name"], room["seats"]["goat"], room["game_id"]) == (
        "<b>Évening</b> खेल",
        None,
        None,
    )

    room = bob.post(path(room, "/join"), side="goat")

    game = api.get(f"/games/{room['game_id']}")
    assert (room["status"], game["players"], game["ruleset"]) == (
        "playing",
        room["seats"],
        "aadu-puli",
    )
    assert api.get("/rooms")["results"] == []


def test_my_own_seat_again_is_fine_and_anothers_is_taken(api, alice, bob):
    room = alice.post("/rooms", side="goat")

    assert alice.post(path(room, "/join")) == alice.post(path(room, "/join"), side="goat") == room
    assert bob.refused("POST", path(room, "/join"), {"side": "goat"})["code"] == "seat_taken"
    started = bob.post(path(room, "/join"))
    assert bob.post(path(room, "/join")) == started
    assert api.guest().refused("POST", path(room, "/join"))["code"] == "seat_taken"


def test_changing_sides_never_seats_me_against_myself(alice):
    room = alice.post(path(alice.post("/rooms", side="goat"), "/join"), side="tiger")

    assert (room["seats"]["goat"], room["seats"]["tiger"]["id"], room["status"]) == (
        None,
        alice.id,
        "open",
    )


def test_leaving_frees_the_seat_but_never_resigns(alice, table):
    room = alice.post("/rooms", side="random")

    assert alice.post(path(room, "/leave"))["seats"] == {"goat": None, "tiger": None}
    assert alice.refused("POST", path(table.room, "/leave"))["code"] == "game_started"
    assert table.game["status"] == "active"


def test_a_private_room_is_unlisted_and_joined_by_its_id(api, alice, bob):
    room = alice.post("/rooms", side="goat", private=True)

    assert api.get("/rooms")["results"] == []
    assert bob.get(f"/games/{bob.post(path(room, '/join'))['game_id']}")["private"] is True


def test_a_room_closes_with_its_game_or_by_its_creator(alice, bob, table):
    alice.post(f"{table.path}/resign")
    room = alice.post("/rooms")

    assert bob.get(path(table.room))["status"] == "closed"
    assert bob.refused("DELETE", path(room))["code"] == "forbidden"
    assert alice.delete(path(room))["status"] == "closed"
    assert bob.refused("POST", path(room, "/join"))["code"] == "room_closed"


@pytest.mark.parametrize(("private", "minutes"), [(False, 15), (True, 24 * 60)])
def test_an_idle_room_expires(time, alice, private, minutes):
    room = alice.post("/rooms", side="goat", private=private)
    time.sweep(minutes=minutes - 1)
    assert alice.get(path(room))["status"] == "open"

    time.sweep(minutes=1)

    assert alice.get(path(room))["status"] == "closed"


def test_a_room_stays_open_while_its_player_waits(time, alice):
    room = alice.post("/rooms", side="goat")
    time.sweep(minutes=14)
    report_visits([Visit(alice.id, LOBBY)], time.now)

    time.sweep(minutes=14)

    assert alice.get(path(room))["status"] == "open"


def test_an_invitations_day_begins_when_its_player_stops_waiting(time, alice):
    room = alice.post("/rooms", side="goat", private=True)
    time.advance(hours=23)  # Without a sweep, so her seat never counts as away.
    report_visits([Visit(alice.id, LOBBY)], time.now)

    time.sweep(hours=23)
    assert alice.get(path(room))["status"] == "open"

    time.sweep(hours=1)
    assert alice.get(path(room))["status"] == "closed"


def test_rooms_made_at_the_same_moment_are_paged_without_loss(time, api, alice):
    made = {alice.post("/rooms")["id"] for _ in range(5)}

    page, found = api.get("/rooms", limit=2), []
    while page:
        found += [room["id"] for room in page["results"]]
        page = page["next"] and api.get(page["next"])

    assert sorted(found) == sorted(made)


def test_rated_rooms_are_public_and_not_for_guests(api, alice):
    terms = {"rated": True, "clock": {"initial_seconds": 300}}
    room = alice.post("/rooms", side="goat", **terms)

    assert "private" in alice.refused("POST", "/rooms", {**terms, "private": True})["errors"]
    assert api.guest().refused("POST", "/rooms", terms)["code"] == "account_required"
    assert api.guest().refused("POST", path(room, "/join"))["code"] == "account_required"


def test_a_closing_account_leaves_its_rooms_and_loses_its_games(
    time, django_user_model, alice, bob
):
    mine, theirs = alice.post("/rooms", side="goat"), bob.post("/rooms")
    alice.post(path(theirs, "/join"))
    begun, unbegun = Table(alice, bob), Table(alice, bob)
    begun.play("c3", "a1-a2")

    close_account(alice)

    assert bob.get(path(mine))["status"] == "closed"
    assert bob.get(path(theirs)) == theirs
    assert (begun.game["result"]["reason"], unbegun.game["status"]) == ("abandonment", "aborted")
