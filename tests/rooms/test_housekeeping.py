"""What no longer matters goes after its stated time, and nothing else does."""

from rooms.play.clocks.models import Outage
from tests.support.api import Table


def news(player):
    return [(event["id"], event["type"]) for event in player.get("/me/events")["results"]]


def test_personal_events_go_after_a_month_but_never_the_newest(time, alice, bob):
    table = Table(alice, bob)
    table.play("c3", "a1-a2")
    time.sweep(days=20)
    table.play("c2", "a2-a1")
    bob.post(f"{table.path}/resign")
    time.sweep(days=9)
    assert len(news(alice)) == 5

    time.sweep(days=7)
    assert news(alice) == [(4, "your_turn"), (5, "game_ended")]

    time.sweep(days=300)
    assert news(alice) == [(5, "game_ended")]
    Table(alice, bob)
    assert news(alice)[1] == (6, "game_started")


def test_a_long_inbox_is_emptied_a_batch_at_a_time(time, alice, bob, monkeypatch):
    monkeypatch.setattr("rooms.play.inbox.tidying.BATCH", 2)
    Table(alice, bob).play("c3", "a1-a2", "c2", "a2-a1", "d3", "a1-a2")

    left = []
    for days in (31, 0):
        time.sweep(days=days)
        left.append([number for number, _ in news(alice)])

    assert left == [[3, 4, 5], [5]]


def test_a_room_that_led_to_no_game_goes_after_a_month(time, alice, bob):
    unused = f"/rooms/{alice.post('/rooms')['id']}"
    alice.ok("DELETE", unused)
    table = Table(alice, bob)
    table.play("c3", "a1-a2")
    bob.post(f"{table.path}/resign")
    time.sweep(days=29)
    assert alice.get(unused)["status"] == "closed"

    time.sweep(days=1)

    assert alice.refused("GET", unused)["code"] == "not_found"
    assert alice.get(f"/rooms/{table.room['id']}")["game_id"] == table.id


def test_an_outage_that_was_given_back_goes_after_a_month(time, api):
    for given_back in (True, False):
        Outage.objects.create(started_at=time.now, ended_at=time.now, given_back=given_back)
    time.sweep(days=29)
    assert Outage.objects.count() == 2

    time.sweep(days=1)

    assert not Outage.objects.get().given_back
