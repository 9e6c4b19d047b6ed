from concurrent.futures import ThreadPoolExecutor
from copy import copy
from functools import partial

import psutil
import pytest

from tests.support.api import Api, Table
from tests.support.positions import vectors
from tests.support.processes import eventually
from tests.support.racing import race
from tests.support.sockets import socket


@pytest.fixture
def table(sites):
    return Table(sites[0].guest(), sites[1].guest())


def test_a_client_that_keeps_dropping_misses_nothing_and_sees_nothing_twice(sites):
    record = next(game for game in vectors("games") if game["reason"] == "goats_killed")
    table = Table(sites[0].guest(), sites[1].guest(), ruleset=record["ruleset"])
    seen = []

    with ThreadPoolExecutor() as background:
        playing = background.submit(table.play, *record["moves"].split())
        while not seen or seen[-1]["type"] != "game_ended":
            with socket(sites[0], f"{table.path}?after={len(seen)}") as spectator:
                seen.append(spectator.next())
                if seen[-1]["type"] != "game_ended":
                    seen.append(spectator.next())
        playing.result()

    assert seen == sites[1].get(f"{table.path}/events")["results"]


def test_every_command_works_over_the_socket_and_is_answered(table):
    with socket(table.goat, table.path) as goat, socket(table.tiger, table.path) as tiger:
        assert goat.command(type="move", move="c3", request_id=1) == {
            "type": "ack",
            "request_id": 1,
            "revision": 1,
        }
        stale = goat.command(type="move", move="c2", revision=0, request_id="two")
        assert (stale["code"], stale["request_id"], stale["game"]["ply"]) == (
            "stale_revision",
            "two",
            1,
        )
        assert goat.command(type="claim")["code"] == "opponent_not_gone"
        goat.command(type="takeback")
        assert tiger.command(type="takeback", action="accept")["revision"] == 2
        assert tiger.command(type="abort")["type"] == "ack"
        assert tiger.command(type="resign")["code"] == "game_over"
        goat.command(type="rematch")
        tiger.command(type="rematch")

        assert eventually(lambda: goat.next("offer")["rematch_id"]) == table.game["rematch_id"]


def test_a_public_stream_starts_at_once_and_takes_a_token_later(sites, table):
    with socket(sites[0], table.path) as browser:
        assert browser.next() == {"type": "snapshot", "game": table.game}
        assert browser.command(type="move", move="c3")["code"] == "token_required"
        assert browser.command(type="auth", token=table.goat.token)["type"] == "ack"
        assert browser.command(type="auth", token=table.tiger.token)["code"] == "forbidden"
        assert browser.command(type="move", move="c3")["type"] == "ack"


def test_a_private_stream_is_silent_until_a_player_shows_a_token(site):
    table = Table(site.guest(), site.guest(), private=True)

    with socket(site, table.path) as browser:
        with pytest.raises(TimeoutError):
            browser.receive(0.3)
        browser.send(type="auth", token=table.tiger.token)
        assert browser.next("snapshot")["game"]["id"] == table.id
    with socket(site.guest(), table.path) as stranger:
        assert stranger.close_code() == 4404


@pytest.mark.parametrize(
    ("path", "token", "code"),
    [
        ("/me", "wrong", 4401),
        ("/games/nothing", None, 4404),
        ("/nothing", None, 4404),
        ("/me?after=x", None, 4400),
    ],
)
def test_a_socket_that_cannot_be_served_closes_with_a_code(site, path, token, code):
    caller = copy(site)
    caller.token = token

    with socket(caller, path) as refused:
        assert refused.close_code() == code


def test_what_happens_by_itself_while_nobody_sends_anything(production):
    """One test, since each part needs real seconds to pass."""
    site = Api(production[0].url)
    untimed = Table(site.guest(), site.guest())
    timed = Table(site.guest(), site.guest(), clock={"initial_seconds": 15})
    timed.play("c3", "a1-a2")

    with (
        socket(untimed.goat, untimed.path) as idle,
        socket(site, timed.path) as spectator,
        socket(site, "/me") as without_token,
    ):
        assert without_token.close_code() == 4401
        assert idle.next("heartbeat")["last_event_id"] == 1
        assert spectator.next("game_ended")["result"] == {"winner": "tiger", "reason": "timeout"}
        # It comes from the worker, long after Redis's client would have timed a read out.
        presence = idle.next("presence")["presence"]

    assert (presence["goat"]["present"], presence["tiger"]["present"]) == (True, False)


def test_my_socket_and_my_long_poll_say_when_it_is_my_turn(table):
    after = table.tiger.get("/me")["last_event_id"]

    with socket(table.tiger, f"/me?after={after}") as mine, ThreadPoolExecutor() as background:
        poll = background.submit(table.tiger.get, "/me/events", after=after, wait_seconds=60)
        table.play("c3")
        event = mine.next()

        assert (event["type"], event["game_id"]) == ("your_turn", table.id)
        assert poll.result(30)["results"] == [event]


def test_a_long_poll_without_news_ends_empty(table):
    assert table.goat.get(f"{table.path}/events", after=1, wait_seconds=0.2)["results"] == []


def test_the_lobby_sends_the_open_rooms_and_then_their_changes(sites):
    host, visitor = sites[0].guest(), sites[0].guest()
    first = host.post("/rooms", side="goat")

    with socket(sites[1], "/lobby") as lobby:
        assert first in lobby.next()["rooms"]
        host.post("/rooms", private=True)
        second = host.post("/rooms")
        assert lobby.next() == {"type": "room_added", "room": second}
        second = visitor.post(f"/rooms/{second['id']}/join")
        assert lobby.next() == {"type": "room_changed", "room": second}
        visitor.post(f"/rooms/{first['id']}/join")
        assert lobby.next() == {"type": "room_removed", "room_id": first["id"]}


def test_racing_moves_have_one_winner_on_sqlite_and_across_processes(sites, table):
    goats = [site.with_session({"token": table.goat.token, "user": None}) for site in sites * 2]

    answers = race(
        *(
            partial(goat.request, "POST", f"{table.path}/moves", {"move": f"c{row}"})
            for row, goat in enumerate(goats, 1)
        )
    )

    assert sorted(answer.status_code for answer in answers) == [201, 409, 409, 409]


def test_waiting_long_polls_hold_no_thread(site, embedded):
    table, server = Table(site.guest(), site.guest()), psutil.Process(embedded.popen.pid)
    threads, connections = server.num_threads(), len(server.net_connections())

    with ThreadPoolExecutor(60) as background:
        polls = [
            background.submit(site.get, f"{table.path}/events", after=1, wait_seconds=60)
            for _ in range(60)
        ]
        eventually(lambda: len(server.net_connections()) >= connections + 55)
        table.play("c3")
        assert server.num_threads() < threads + 15

    assert {poll.result()["results"][0]["move"] for poll in polls} == {"c3"}
