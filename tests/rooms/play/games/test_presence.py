import pytest

from rooms.core.realtime.visits import Visit, report_visits
from rooms.play.games.selectors import GAME_LOG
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
