import pytest

from rooms.core.realtime.visits import Visit, report_visits
from rooms.matchmaking.seeks.models import Seek
from rooms.play.inbox.log import INBOX_LOG
from tests.support.api import Table
from tests.support.ranked import BLITZ, DAILY, close_account, exported, seek


def status(sought):
    """Without the poll that would renew it."""
    return Seek.objects.get(pk=sought["id"]).status


def test_two_seeks_become_a_game_on_their_terms(alice, bob):
    first = seek(alice, rated=True, side="tiger")
    assert (first["status"], first["game_id"]) == ("waiting", None)

    second = seek(bob, rated=True)

    assert second["status"] == "matched"
    assert alice.get(f"/seeks/{first['id']}")["game_id"] == second["game_id"]
    game = alice.get(f"/games/{second['game_id']}")
    assert (game["players"]["tiger"]["id"], game["players"]["goat"]["id"]) == (alice.id, bob.id)
    assert (game["rated"], game["ruleset"]) == (True, "bagh-chal")
    assert BLITZ.items() <= game["clock"].items()


def test_asking_again_returns_the_same_seek_and_another_side_replaces_it(alice):
    first = seek(alice, side="goat")
    assert seek(alice, side="goat")["id"] == first["id"]

    second = seek(alice, side="tiger")

    assert status(first) == "cancelled"
    assert alice.get("/seeks")["results"][0]["id"] == second["id"]
    assert len(exported(alice, "seeks")) == 2


def test_a_cancelled_seek_is_not_matched_and_a_matched_one_is_not_cancelled(alice, bob):
    path = f"/seeks/{seek(alice)['id']}"
    assert alice.delete(path)["status"] == alice.delete(path)["status"] == "cancelled"
    waiting = seek(bob)
    assert waiting["status"] == "waiting"
    game_id = seek(alice)["game_id"]

    problem = bob.refused("DELETE", f"/seeks/{waiting['id']}", expect=409)

    assert (problem["code"], problem["game_id"]) == ("seek_matched", game_id)


def test_a_seek_is_its_owners_alone(alice, bob):
    sought = seek(alice)

    for method in ("GET", "DELETE"):
        bob.refused(method, f"/seeks/{sought['id']}", expect=404)
    assert status(sought) == "waiting"


def test_a_live_seek_expires_a_minute_after_its_owners_last_poll_or_socket(alice, time):
    sought = seek(alice)
    time.sweep(59)
    alice.get(f"/seeks/{sought['id']}")
    time.sweep(59)
    report_visits([Visit(alice.id, INBOX_LOG.topic(alice.id))], time.now)
    time.sweep(59)
    assert status(sought) == "waiting"

    time.sweep(1)

    assert status(sought) == "expired"


def test_a_seek_whose_time_is_up_is_over_before_any_sweep(alice, bob, time):
    sought = seek(alice)
    time.advance(60)

    assert seek(bob)["status"] == "waiting"
    assert alice.get(f"/seeks/{sought['id']}")["status"] == "expired"


def test_a_correspondence_seek_waits_a_week_without_its_owner_and_is_then_forgotten(alice, time):
    sought = seek(alice, clock=DAILY)
    alice.get(f"/seeks/{sought['id']}")
    time.sweep(days=6)
    assert status(sought) == "waiting"
    time.sweep(days=1)
    assert status(sought) == "expired"

    time.sweep(days=8)

    assert not Seek.objects.exists()


def test_a_live_game_ends_its_players_live_seeks_and_bars_new_ones(alice, bob):
    live, slow = seek(alice), seek(alice, clock=DAILY)

    table = Table(alice, bob, clock=BLITZ)

    assert (status(live), status(slow)) == ("cancelled", "waiting")
    problem = alice.refused("POST", "/seeks", {"clock": BLITZ}, expect=409)
    assert (problem["code"], problem["game_id"]) == ("already_playing", table.id)
    alice.post(f"{table.path}/resign")
    assert seek(alice)["status"] == "waiting"


def test_one_may_play_the_ai_or_by_correspondence_while_waiting(alice, bob):
    sought = seek(alice)

    alice.post("/games", opponent="ai", clock=BLITZ)
    Table(alice, bob, clock=DAILY)

    assert status(sought) == "waiting"
    assert seek(bob)["status"] == "matched"


def test_closing_an_account_cancels_its_seeks(alice):
    sought = seek(alice, clock=DAILY)

    close_account(alice)

    assert status(sought) == "cancelled"


def test_guests_are_matched_but_never_for_a_rated_game(api):
    guest = api.guest()

    problem = guest.refused("POST", "/seeks", {"clock": BLITZ, "rated": True})

    assert problem["code"] == "account_required"
    seek(guest)
    assert seek(api.guest())["status"] == "matched"


@pytest.mark.parametrize(
    ("body", "field"),
    [({}, "clock"), ({"clock": {}}, "clock"), ({"clock": BLITZ, "side": "wolf"}, "side")],
)
def test_a_bad_seek_names_the_field(alice, body, field):
    assert list(alice.refused("POST", "/seeks", body, expect=400)["errors"]) == [field]


def test_waiting_seeks_are_capped(alice, limits):
    for days in range(1, 11):
        seek(alice, clock={"days_per_move": days})

    assert alice.refused("POST", "/seeks", {"clock": BLITZ})["code"] == "cap_reached"
