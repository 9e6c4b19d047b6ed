import threading
from time import sleep

import pytest
from django.db import connection

from rooms.play.games.models import Event, Move, PackedGame
from rooms.play.games.packing import pack_finished_games
from tests.support.api import Table
from tests.support.racing import race
from tests.support.ranked import DAILY


@pytest.fixture
def table(time, alice, bob):
    """Finished, after a kill and a takeback."""
    table = Table(alice, bob, clock=DAILY)
    for move in ("b1", "a1xc1", "c3"):
        time.advance(1.234567)
        table.play(move)
    alice.post(f"{table.path}/takeback")
    bob.post(f"{table.path}/takeback")
    table.play("c2")
    bob.post(f"{table.path}/resign")
    return table


def everything(table):
    last = table.game["last_event_id"]
    parts = ["", "/moves", *(f"/events?after={after}" for after in range(last + 1))]
    record = table.goat.request("GET", f"{table.path}/export", expect=200).text
    return [record, *(table.goat.get(table.path + part) for part in parts)]


def rows():
    return [model.objects.count() for model in (Move, Event, PackedGame)]


def test_a_game_reads_the_same_once_it_is_packed(table, time):
    before = everything(table)
    time.sweep(minutes=59)
    assert rows() == [3, 8, 0]

    time.sweep(minutes=1)

    assert rows() == [0, 0, 1]
    assert everything(table) == before


def test_later_events_follow_the_packed_ones_and_are_packed_in_turn(table, time):
    time.sweep(hours=1)
    table.goat.post(f"{table.path}/rematch")
    before = everything(table)
    events = table.goat.get(f"{table.path}/events")["results"]
    assert [event["id"] for event in events] == list(range(1, 10))
    assert rows() == [0, 1, 1]

    time.sweep()

    assert rows() == [0, 0, 1]
    assert everything(table) == before


def test_packed_events_come_in_pages(table, time, monkeypatch):
    time.sweep(hours=1)
    table.goat.post(f"{table.path}/rematch")
    monkeypatch.setattr("rooms.play.games.selectors.EVENTS_A_PAGE", 4)

    pages = [table.goat.get(f"{table.path}/events", after=n)["results"] for n in (0, 4, 6)]

    ids = [[event["id"] for event in page] for page in pages]
    assert ids == [[1, 2, 3, 4], [5, 6, 7, 8], [7, 8, 9]]


def test_a_retry_is_still_recognised(table, time):
    time.sweep(hours=1)
    path = f"{table.path}/moves"

    table.goat.request("POST", path, {"move": "b1", "revision": 0}, expect=200)
    assert (
        table.goat.refused("POST", path, {"move": "b2", "revision": 0})["code"] == "stale_revision"
    )


def test_a_running_game_is_never_packed(time, alice, bob):
    Table(alice, bob).play("c3", "a1-a2")

    time.sweep(days=400)

    assert (Move.objects.count(), PackedGame.objects.count()) == (2, 0)


def test_an_import_is_packed_and_can_be_deleted(time, alice):
    [game] = alice.post("/imports", text="1. b1 {[%clk 0:01:00]} a1xc1 0-1")["results"]
    parts = [f"/games/{game['id']}/{part}" for part in ("moves", "events")]
    before = [alice.get(part) for part in parts]

    time.sweep(hours=1)

    assert ([alice.get(part) for part in parts], rows()) == (before, [0, 0, 1])
    alice.ok("DELETE", f"/imports/{game['id']}")
    assert rows() == [0, 0, 0]


@pytest.mark.parametrize("with_the_account", [True, False])
def test_a_game_can_be_deleted_while_it_is_being_packed(postgres_api, time, with_the_account):
    me = postgres_api.guest()
    [game] = me.post("/imports", text="1. c3 a1-b1 1-0", ruleset="bagh-chal")["results"]
    deletion = ("POST", "/me/delete") if with_the_account else ("DELETE", f"/imports/{game['id']}")
    time.advance(hours=1)
    is_locked = threading.Event()

    def linger(execute, sql, *rest):
        if sql.startswith('INSERT INTO "games_packedgame"'):
            is_locked.set()
            sleep(0.7)
        return execute(sql, *rest)

    def pack():
        with connection.execute_wrapper(linger):
            pack_finished_games(time.now)

    def leave():
        assert is_locked.wait(10)
        return me.request(*deletion)

    _, answer = race(pack, leave)

    assert (answer.status_code, rows()) == (204, [0, 0, 0])
