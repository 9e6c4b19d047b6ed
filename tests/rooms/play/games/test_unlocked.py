"""On PostgreSQL a move starts from what this process remembers, which may be out of date."""

from contextlib import contextmanager
from datetime import timedelta

import pytest
from django.db import connection

from gameserver.accounts.models import User
from rooms.core.realtime import wakeups
from rooms.play.clocks.outages import beat
from rooms.play.games import unlocked
from rooms.play.games.models import Game, Move
from tests.support.api import Table


@pytest.fixture
def table(postgres_api, time):
    """The goats are to move, and the game is remembered."""
    table = Table(
        postgres_api.register("alice"), postgres_api.guest(), clock={"initial_seconds": 60}
    )
    table.play("c3", "a1-a2")
    return table


@contextmanager
def statements():
    verbs = []

    def note(execute, sql, *rest):
        verbs.append(sql.split()[0])
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        yield verbs


def move(table, text, **more):
    return table.goat.request("POST", f"{table.path}/moves", {"move": text, **more})


def test_a_move_is_one_prepared_statement_after_the_tokens(table):
    with statements() as verbs:
        answer = move(table, "b1")

    assert verbs == ["SELECT", "WITH"]
    assert answer.json() == table.game
    assert table.tiger.get("/me/events")["results"][-1]["last_move"] == "b1"
    with connection.cursor() as cursor:
        cursor.execute("SELECT DISTINCT split_part(statement, ' ', 1) FROM pg_prepared_statements")
        assert {"SELECT", "WITH"} <= {verb for (verb,) in cursor}


def test_a_game_that_is_not_remembered_costs_one_more(table, monkeypatch):
    monkeypatch.setattr(unlocked, "_MOST_REMEMBERED", 0)
    table.play("b1")

    with statements() as verbs:
        table.tiger.post(f"{table.path}/moves", move="a2-a3")

    assert verbs == ["SELECT", "SELECT", "WITH"]


def test_a_move_after_an_offer_is_stored_and_announced_once(table, monkeypatch):
    table.tiger.post(f"{table.path}/draw")
    notices = table.tiger.get("/me/events")["results"]
    sent = []
    monkeypatch.setattr(wakeups, "_hand_over", sent.append)

    game = move(table, "b1").json()

    events = table.goat.get(f"{table.path}/events", after=3)["results"]
    assert [event["type"] for event in events] == ["offer", "move"]
    assert game == table.game
    assert game["offers"]["draw"] is None
    assert len(table.tiger.get("/me/events")["results"]) == len(notices) + 1
    assert sorted((wakeup.group, wakeup.head) for wakeup in sent) == [
        (f"game.{table.id}", 5),
        (f"inbox.{table.tiger.id}", len(notices) + 1),
    ]


def test_a_game_that_has_ended_meanwhile_takes_no_move(table):
    table.tiger.post(f"{table.path}/resign")

    assert move(table, "b1").json()["code"] == "game_over"
    assert Move.objects.count() == 2


def test_a_move_that_only_a_takeback_made_legal_is_played(table):
    for player in (table.goat, table.tiger):
        player.post(f"{table.path}/takeback")

    assert move(table, "c3").json()["moves"] == ["c3"]


def test_a_write_that_leaves_no_event_is_noticed(table, time):
    Game.objects.update(deadline=time.now - timedelta(seconds=1))

    assert move(table, "b1").json()["code"] == "game_over"


def test_a_players_new_name_is_in_the_answer(table):
    User.objects.filter(pk=table.tiger.id).update(display_name="बाघ")

    assert move(table, "b1").json()["players"]["tiger"]["display_name"] == "बाघ"


def test_a_move_after_the_flag_loses_and_one_after_an_outage_does_not(table, time):
    beat(time.now)
    time.advance(hours=1)
    assert table.play("b1", "a2-a3")["clock"]["goat_ms"] == 60_000

    for _ in range(31):
        time.advance(2)
        beat(time.now)
    assert move(table, "b2").json()["code"] == "game_over"


def test_an_outage_shorter_than_the_time_left_is_given_back_too(table, time):
    beat(time.now)
    time.advance(30)

    assert table.play("b1")["clock"]["goat_ms"] == 60_000


def test_the_ai_is_asked_once_and_only_about_a_stored_move(postgres_api, ai):
    me = postgres_api.guest()
    game = me.post("/games", opponent="ai", ai_level=1, ruleset="bagh-bakri", side="goat")
    for point in ("b1", "c1", "d1"):
        game = me.play(game, point)
    Game.objects.update(ai_seed=7)

    me.play(game, "c3")

    assert [job.payload["seed"] for job in ai.jobs] == [7]
