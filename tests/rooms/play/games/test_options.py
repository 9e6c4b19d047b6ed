"""What a game says that its players can do, and what they are told."""

import pytest
from django.db import transaction

from rooms.core.callers import find_user
from rooms.core.realtime.visits import VisitLog, report_visits
from rooms.play.games.models import Event
from rooms.play.inbox.models import InboxEvent
from tests.support.api import Table

KINDS = ("draw", "takeback", "rematch")


def assert_can_offer_is_true(path, **players):
    for side, player in players.items():
        before, possible = player.get(path), []
        for kind in KINDS:
            with transaction.atomic():
                answer = player.request("POST", f"{path}/{kind}", {"action": "ask"})
                if answer.status_code == 200 and answer.json() != before:
                    possible.append(kind)
                transaction.set_rollback(True)
        assert before["can_offer"][side] == possible


@pytest.mark.parametrize("rated", [False, True])
def test_can_offer_lists_just_the_offers_that_would_be_made(alice, bob, rated):
    table = Table(alice, bob, rated=rated)
    steps = [
        (alice, "moves", {"move": "c3"}),
        (bob, "moves", {"move": "a1-a2"}),
        (alice, "draw", {}),
        (bob, "draw", {"action": "decline"}),
        (bob, "resign", {}),
        (bob, "rematch", {}),
        (alice, "rematch", {}),
    ]
    assert_can_offer_is_true(table.path, goat=alice, tiger=bob)
    for player, command, body in steps:
        player.post(f"{table.path}/{command}", **body)
        assert_can_offer_is_true(table.path, goat=alice, tiger=bob)


@pytest.mark.parametrize(("opponent", "side"), [("ai", "goat"), ("local", "tiger")])
def test_can_offer_holds_without_a_second_user(alice, opponent, side):
    game = alice.post("/games", opponent=opponent, ruleset="bagh-chal")
    assert_can_offer_is_true(f"/games/{game['id']}", goat=alice)
    alice.play(game, "c3")
    assert_can_offer_is_true(f"/games/{game['id']}", **{side: alice})


def test_asking_never_accepts(table):
    table.play("c3", "a1-a2")
    table.tiger.post(f"{table.path}/takeback", action="ask")

    answer = table.goat.request("POST", f"{table.path}/takeback", {"action": "ask"})

    assert (answer.json()["code"], table.game["ply"]) == ("offer_pending", 2)


def test_an_undone_turn_loses_its_increment(time, alice, bob):
    table = Table(alice, bob, clock={"initial_seconds": 60, "increment_seconds": 30})
    before = table.play("c3", "a1-a2")["clock"]

    for _ in range(3):
        table.play("b1", "a2-a1")
        alice.post(f"{table.path}/takeback")
        assert bob.post(f"{table.path}/takeback")["clock"] == before


def test_a_takeback_drops_no_flag(time, alice, bob):
    table = Table(alice, bob, clock={"initial_seconds": 15, "increment_seconds": 30})
    table.play("c3", "a1-a2")
    time.advance(44)
    table.play("b1", "a2-a1")
    time.advance(20)
    table.play("d1")
    bob.post(f"{table.path}/takeback")
    alice.post(f"{table.path}/takeback")
    alice.post(f"{table.path}/takeback")

    assert bob.post(f"{table.path}/takeback")["clock"]["goat_ms"] == 5000


def test_a_rematch_after_an_abort_keeps_the_sides(table):
    table.goat.post(f"{table.path}/abort")
    table.goat.post(f"{table.path}/rematch")
    rematch_id = table.tiger.post(f"{table.path}/rematch")["rematch_id"]

    assert table.goat.get(f"/games/{rematch_id}")["players"] == table.game["players"]


def test_a_claim_before_both_have_moved_says_that_it_aborts(time, alice, bob):
    table = Table(alice, bob)
    time.sweep(20)

    assert table.game["claim"].items() >= {"by": "tiger", "outcome": "abort"}.items()


@pytest.mark.parametrize(("presence", "present"), [("true", True), ("false", False)])
def test_my_events_can_be_followed_without_being_present(
    time, alice, bob, monkeypatch, presence, present
):
    table = Table(alice, bob)
    time.advance(15)
    monkeypatch.setattr("rooms.core.api.waiting.visit_log", visit_log := VisitLog())

    alice.get("/me/events", presence=presence)
    report_visits(visit_log.due(0), time.now)
    time.sweep(15)

    assert table.game["presence"]["goat"]["present"] is present


def test_each_player_hears_what_the_other_does_with_an_offer(alice, bob):
    table = Table(alice, bob)
    table.play("c3", "a1-a2")
    alice.post(f"{table.path}/draw")
    bob.post(f"{table.path}/draw", action="decline")
    bob.post(f"{table.path}/takeback")
    alice.post(f"{table.path}/takeback")

    def heard(player):
        events = player.get("/me/events")["results"]
        return [(each["kind"], each["action"]) for each in events if each["type"] == "offer"]

    assert heard(alice) == [("draw", "declined"), ("takeback", "offered")]
    assert heard(bob) == [("draw", "offered"), ("takeback", "accepted")]


def test_my_events_name_the_opponent_but_store_no_name(time, alice, bob):
    terms = {"clock": {"days_per_move": 2}, "ruleset": "bagh-chal", "side": "goat"}
    challenge = alice.post("/challenges", username="bob", **terms)
    accepted = bob.post(f"/challenges/{challenge['id']}/accept")
    game = bob.get(f"/games/{accepted['game_id']}")
    alice.play(game, "c3")

    first, *_, last = bob.get("/me/events")["results"]

    assert first["opponent"] == last["opponent"] == game["players"]["goat"]
    assert first["terms"].items() >= terms.items()
    assert first["deadline"] == challenge["expires_at"]
    assert (last["last_move"], last["deadline"]) == ("c3", "2030-01-03T12:00:00.000Z")
    assert "alice" not in str(list(InboxEvent.objects.values("data")))
    find_user("alice").delete()
    assert bob.get("/me/events")["results"][0]["opponent"]["type"] == "named"


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        ({"opponent": "ai", "rated": True}, "against_ai"),
        ({"opponent": "ai", "rated": True, "campaign_level": 1}, "against_ai"),
        ({"opponent": "local", "rated": True}, "one_device"),
        ({"opponent": "local"}, None),
    ],
)
def test_a_game_says_why_it_is_not_rated(alice, asked, reason):
    game = alice.post("/games", **asked)

    assert (game["rated"], game["unrated_reason"]) == (False, reason)


def test_a_rooms_reason_reaches_its_game_and_events_of_the_release(alice, bob):
    table = Table(alice, bob, rated=True, position="T3T/5/2G2/5/T3T t 19 0")
    stored = Event.objects.get(game=table.id)
    del stored.data["paused_offers"]
    stored.save()

    (event,) = alice.get(f"{table.path}/events")["results"]

    assert {each["unrated_reason"] for each in (table.room, table.game, event)} == {
        "custom_position"
    }


def test_the_games_that_wait_for_me_come_by_deadline(api, alice, bob):
    untimed, slow, fast = (
        Table(alice, bob, clock=clock)
        for clock in (None, {"days_per_move": 3}, {"initial_seconds": 600})
    )
    for table in (untimed, slow, fast):
        table.play("c3", "a1-a2")
    unstarted = Table(bob, alice)

    first = alice.get("/me/games", my_turn="true", limit=2)
    waiting = first["results"] + alice.get(first["next"])["results"]

    assert [game["id"] for game in waiting] == [fast.id, slow.id, untimed.id]
    watchable = [{game["id"] for game in api.get("/games", min_ply=n)["results"]} for n in (0, 1)]
    assert watchable[0] - watchable[1] == {unstarted.id}
