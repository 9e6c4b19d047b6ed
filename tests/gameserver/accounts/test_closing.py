import pytest
from django.db import connection

from gameserver.accounts import closing
from gameserver.accounts.models import User
from rooms.play.games.models import Game
from tests.support.accounts import code_of, log_in, personal, works
from tests.support.api import PASSWORD, Table
from tests.support.racing import race

CLOCK = {"initial_seconds": 600, "increment_seconds": 0}


def test_my_opponent_wins_the_running_game_and_keeps_it_without_my_name(alice, bob, table):
    table.play("c3", "a1-b1")

    alice.post("/me/delete", password=PASSWORD)

    [game] = bob.get("/me/games")["results"]
    assert game["players"]["goat"] == {"type": "named", "name": "Deleted account"}
    assert game["result"] == {"winner": "tiger", "reason": "abandonment"}
    assert game["moves"] == ["c3", "a1-b1"]
    for path in (f"{table.path}/events?after=0", f"{table.path}/export", "/me/events?after=0"):
        assert "alice" not in bob.request("GET", path, expect=200).text


def test_nothing_of_a_deleted_account_stays_in_the_database(api, bob):
    carol = api.register("carol", email="shepherd@example.org")
    Table(carol, bob, rated=True, clock=CLOCK).play("c3", "a1-b1")
    carol.post("/rooms", side="goat", name="carol's room")
    carol.post("/games", opponent="ai")
    local = carol.play(carol.post("/games", opponent="local"), "c3")
    carol.post("/imports", text=carol.request("GET", f"/games/{local['id']}/export").text)
    script = personal(carol, "play")

    carol.post("/me/delete", password=PASSWORD)

    rows = list(connection.connection.iterdump())
    assert [row for row in rows if "carol" in row or "shepherd" in row or carol.id in row] == []
    assert [game.kind for game in Game.objects.all()] == ["online"]
    assert (works(carol), works(script), api.get("/rooms")["results"]) == (False, False, [])
    assert api.register("carol").id != carol.id


def test_an_account_needs_its_password_to_be_deleted_and_a_guest_none(api, alice):
    guest = api.guest()

    assert code_of(alice, "/me/delete") == "wrong_password"
    guest.request("POST", "/me/delete", expect=204)

    assert (works(alice), works(guest)) == (True, False)


def test_the_sweeper_finishes_a_deletion_that_was_cut_short(time, api, alice, table, monkeypatch):
    with monkeypatch.context() as crash:
        crash.setattr(closing, "run_steps", None)
        with pytest.raises(TypeError):
            closing.delete_account(user=User.objects.get(pk=alice.id), now=time.now)
    closing.reinstate(User.objects.get(pk=alice.id))
    assert code_of(api, "/tokens", username="alice", password=PASSWORD) == "invalid_credentials"

    time.sweep(minutes=1)

    assert not User.objects.filter(pk=alice.id).exists()
    assert api.get(table.path)["status"] == "aborted"


def test_a_game_that_starts_as_its_player_leaves_does_not_stay_running(time, postgres_api):
    bob = postgres_api.register("bob")

    def leave_as_bob_joins(leaver):
        join = f"/rooms/{leaver.post('/rooms', side='goat')['id']}/join"
        return race(lambda: leaver.request("POST", "/me/delete"), lambda: bob.request("POST", join))

    answers = [answer for _ in range(5) for answer in leave_as_bob_joins(postgres_api.guest())]
    assert all(answer.status_code < 500 for answer in answers)
    time.advance(minutes=1)
    for user in User.objects.filter(delete_at__lte=time.now):
        closing.delete_account(user=user, now=time.now)

    assert bob.get("/me/games", status="active")["results"] == []
    assert User.objects.count() == 1


def test_a_suspended_account_is_shut_out_until_it_is_reinstated(time, api, alice, table):
    table.play("c3", "a1-b1")
    user = User.objects.get(pk=alice.id)

    closing.suspend(user=user, now=time.now)

    assert not works(alice)
    assert code_of(api, "/tokens", username="alice", password=PASSWORD) == "account_suspended"
    assert code_of(api, "/tokens", username="alice", password="wrong") == "invalid_credentials"
    assert api.get("/users/alice")["is_suspended"] is True
    assert api.get(table.path)["result"] == {"winner": "tiger", "reason": "abandonment"}

    closing.reinstate(user)

    assert works(alice)
    assert works(log_in(api, "alice"))
