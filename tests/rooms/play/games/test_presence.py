import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rooms.core.realtime.visits import Visit, report_visits
from rooms.play.clocks import outages
from rooms.play.games.selectors import GAME_LOG
from rooms.play.games.visits import notice_absences
from rooms.play.inbox.log import INBOX_LOG
from tests.support.api import Table


def start(alice, bob, clock):
    table = Table(alice, bob, clock=clock)
    table.play("c3", "a1-a2")
    return table


@pytest.fixture
def table(time, alice, bob):
    return start(alice, bob, {"initial_seconds": 600})


def attend(player, topic, time):
    report_visits([Visit(player.id, topic)], time.now)


def present(table):
    return [side for side, state in table.game["presence"].items() if state["present"]]


@pytest.mark.parametrize("where", ["game", "inbox"])
def test_only_a_player_who_keeps_listening_stays_present(table, time, where):
    time.sweep(15)
    attend(
        table.tiger,
        GAME_LOG.topic(table.id) if where == "game" else INBOX_LOG.topic(table.tiger.id),
        time,
    )
    attend(table.goat, GAME_LOG.topic("another"), time)

    time.sweep(15)

    assert present(table) == ["tiger"]


def test_listeners_cost_one_write_together_and_none_on_their_game(table, time):
    visits = [Visit(player.id, GAME_LOG.topic(table.id)) for player in (table.goat, table.tiger)]

    with CaptureQueriesContext(connection) as queries:
        for _ in range(12):
            time.advance(5)
            report_visits(visits, time.now)
            notice_absences(time.now)

    writes = [query["sql"].split('"')[1] for query in queries if query["sql"][:6] != "SELECT"]
    assert writes == ["sightings_sighting"] * 12
    assert present(table) == ["goat", "tiger"]
    time.sweep(20)
    assert present(table) == []


def test_a_worker_finds_no_listener_absent_while_no_web_process_is_up(table, time):
    for _ in range(15):
        time.advance(2)
        outages.beat(time.now)
        attend(table.goat, GAME_LOG.topic(table.id), time)
    outages.known.serving = False

    for _ in range(3):
        time.sweep(30)
    outages.beat(time.now)
    time.sweep()

    assert present(table) == ["goat"]


def test_the_win_can_be_claimed_once_the_opponent_has_been_gone_too_long(table, time):
    time.sweep(20)
    time.sweep(39)
    assert table.tiger.refused("POST", f"{table.path}/claim")["code"] == "opponent_not_gone"
    time.sweep(1)

    assert table.goat.refused("POST", f"{table.path}/claim")["code"] == "opponent_not_gone"
    assert table.tiger.post(f"{table.path}/claim")["result"] == {
        "winner": "tiger",
        "reason": "abandonment",
    }


def test_coming_back_is_announced_and_ends_the_claim(table, time):
    time.sweep(20)
    time.sweep(60)

    attend(table.goat, GAME_LOG.topic(table.id), time)

    last = table.tiger.get(f"{table.path}/events")["results"][-1]
    assert (last["type"], last["presence"]["goat"]) == (
        "presence",
        {"present": True, "claimable_at": None},
    )
    assert table.tiger.refused("POST", f"{table.path}/claim")["code"] == "opponent_not_gone"


def test_a_correspondence_player_may_stay_away(time, alice, bob):
    table = start(alice, bob, {"days_per_move": 3})
    time.sweep(20)
    time.sweep(days=2)

    assert present(table) == []
    assert bob.refused("POST", f"{table.path}/claim")["code"] == "opponent_not_gone"
