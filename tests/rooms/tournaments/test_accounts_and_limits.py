import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from gameserver.accounts.closing import delete_account, suspend
from rooms.tournaments import entries, organising
from rooms.tournaments.sweeps import advance_tournaments
from tests.support.ranked import BLITZ, account, exported
from tests.support.sockets import socket
from tests.support.tournaments import Cup


@pytest.mark.parametrize("close", [suspend, delete_account])
def test_a_closed_account_forfeits_the_rest_and_keeps_its_points(cup, alice, bob, time, close):
    robin = cup([alice, bob], format="round_robin").start()
    robin.lose(alice)

    close(user=account(bob), now=time.now)
    time.sweep(1)

    assert robin.state["status"] == "finished"
    name = "bob" if close is suspend else None
    assert robin.column("points") == {"alice": 1, name: 1}
    assert robin.column("status")[name] == "withdrawn"


def test_a_tournament_outlives_its_organiser_but_their_words_do_not(cup, host, alice, bob, time):
    running, waiting = cup([alice, bob], name="Sita's cup").start(), cup([alice])
    host.post(f"{running.path}/announcements", text="Ring Sita")

    delete_account(user=account(host), now=time.now)

    assert [alice.get(each.path)["status"] for each in (running, waiting)] == [
        "running",
        "cancelled",
    ]
    assert "Sita" not in str([alice.get(running.path), alice.get(f"{running.path}/events")])


def test_an_export_holds_what_i_entered_and_organised(cup, host, alice, bob, carol):
    swiss = cup([alice, bob]).start()
    swiss.lose(bob)
    host.post(f"{swiss.path}/announcements", text="Tea")

    assert [each["me"]["points"] for each in exported(alice, "tournaments")] == [1]
    assert [each["announcements"] for each in exported(host, "tournaments")] == [["Tea"]]
    assert exported(carol, "tournaments") == []


def test_limits(cup, host, alice, bob, limits, monkeypatch):
    monkeypatch.setitem(entries.MOST_PLAYERS, "swiss", 1)
    full, closed = cup([alice]), cup(entry_code="mango")
    for _ in range(organising.ORGANISED.limit - 2):
        cup()
    for _ in range(entries.ENTRY_CODES.limit):
        bob.request("POST", f"{closed.path}/join", {"entry_code": "apple"}, expect=403)

    another = {"name": "x", "format": "swiss", "clock": BLITZ}
    assert host.refused("POST", "/tournaments", another)["limit"] == "organised_tournaments"
    assert bob.refused("POST", f"{full.path}/join")["code"] == "tournament_full"
    assert (
        bob.refused("POST", f"{closed.path}/join", {"entry_code": "mango"})["limit"]
        == "entry_codes"
    )


def test_the_sweep_is_one_query_while_games_are_played(
    cup, alice, bob, time, django_assert_num_queries
):
    cup([alice, bob]).start()

    with django_assert_num_queries(1):
        advance_tournaments(time.now)


def test_a_page_of_standings_is_read_from_its_index(cup, host, alice, bob):
    swiss = cup([alice, bob])

    with CaptureQueriesContext(connection) as queries:
        host.get(host.get(f"{swiss.path}/standings", limit=1)["next"])

    reads = [query["sql"] for query in queries if "tournaments_entrant" in query["sql"]]
    plans = [
        str(connection.cursor().execute(f"EXPLAIN QUERY PLAN {sql}").fetchall()) for sql in reads
    ]
    assert [("entrant_standings" in plan, "TEMP B-TREE" in plan) for plan in plans] == [
        (True, False)
    ] * 4


def test_a_socket_follows_a_tournament_and_resumes(site):
    host, other = site.register(), site.guest()
    swiss = Cup(host, [host, other], games_per_pairing=1)

    with socket(site, swiss.path) as watching:
        assert watching.next()["tournament"]["players"] == 2
        swiss.start()
        started = watching.next("game_started")
    other.post(f"/games/{started['game_id']}/resign")

    with socket(site, f"{swiss.path}?after={started['id']}") as watching:
        assert [watching.next()["type"] for _ in range(2)] == ["result", "ended"]
