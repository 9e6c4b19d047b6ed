"""Both libraries, on a real server, through a bad line: their state ends equal to the server's."""

import json
import random
import re
import select
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from tests.clients.proxy import AHEAD, BUSY, CUT, DELAY, DROP, REPEAT, ahead
from tests.examples.programs import environment
from tests.support.api import Table
from tests.support.processes import Missing, eventually

DRIVERS = {"python": (sys.executable, "driver.py"), "javascript": ("node", "driver.mjs")}
CLOCK = {"initial_seconds": 600, "increment_seconds": 0}
MOVE_FRAME, MOVE_EVENT = r'^(?!\{"id":)\{.*"type": ?"move"', r'^\{"id":\d+,"type":"move"'
MOVE_ACK = r'^\{"type":"ack".*"revision"'


class Refused(Exception):
    pass


class Driver:
    """The protocol is in driver.py."""

    def __init__(self, process):
        self._process = process

    def __call__(self, do, **request):
        print(json.dumps({"do": do, **request}), file=self._process.stdin, flush=True)
        assert select.select([self._process.stdout], [], [], 60)[0], f"No answer to {do}."
        answer = json.loads(self._process.stdout.readline())
        if "error" in answer:
            raise Refused(answer["error"])
        return answer.get("result")

    def connect(self, proxy, user):
        self("connect", url=proxy.url, token=user.token, patience_seconds=0.5)

    def catches_up(self, kind, part, truth):
        """The whole state, once this part of it is what the server says."""

        def both():
            return self("state", kind=kind), json.loads(ahead(json.dumps(truth()).encode()))

        seen = []
        with suppress(AssertionError):
            eventually(lambda: seen.append(both()) or seen[-1][0][part] == seen[-1][1], 30)
        state, expected = seen[-1]
        assert state[part] == expected
        return state


@pytest.fixture(scope="module", params=DRIVERS)
def library(request):
    program, script = DRIVERS[request.param]
    if not shutil.which(program):
        raise Missing("Node.js is missing: `apt install nodejs npm`, then run scripts/test again.")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    command = [program, Path(__file__).with_name(script)]
    with subprocess.Popen(command, env=environment(), **pipes) as process:
        yield Driver(process)
        process.kill()


@pytest.fixture
def table(site, proxy, library):
    """The library plays the goats."""
    table = Table(site.guest(), site.guest(), clock=CLOCK, private=True)
    library.connect(proxy, table.goat)
    library("follow", kind="game", id=table.id)
    table.followed_from = library("state", kind="game")["game"]["last_event_id"]
    return table


def in_step(library, table):
    state = library.catches_up("game", "game", lambda: table.game)
    library.catches_up(
        "game",
        "events",
        lambda: list(range(table.followed_from + 1, table.game["last_event_id"] + 1)),
    )
    return state


@pytest.mark.parametrize(
    ("message", "fault"),
    [
        *((MOVE_FRAME, fault) for fault in (CUT, DROP, DELAY, REPEAT)),
        *((MOVE_ACK, fault) for fault in (CUT, DROP, REPEAT)),
        *((MOVE_EVENT, fault) for fault in (CUT, REPEAT)),
    ],
    ids=lambda value: {MOVE_FRAME: "move", MOVE_ACK: "ack", MOVE_EVENT: "event"}.get(value),
)
def test_a_move_is_played_once_whatever_befalls_a_frame(library, proxy, table, message, fault):
    proxy.plan(message, fault)

    library("move", move="c3")

    state = in_step(library, table)
    assert (state["game"]["moves"], state["my_side"], state["my_turn"]) == (["c3"], "goat", False)
    eventually(lambda: proxy.is_done)


def test_a_refusal_has_its_code_and_reaches_the_move_that_caused_it(library, proxy, table):
    proxy.plan(r'^\{"type":"error"', REPEAT)

    with pytest.raises(Refused, match="illegal_move"):
        library("move", move="a1")
    library("move", move="c3")
    in_step(library, table)
    with pytest.raises(Refused, match="not_your_turn"):
        library("move", move="c2")


def test_what_happened_during_an_outage_arrives_once_and_in_order(library, proxy, table):
    proxy.go_down()
    table.play("c3", "a1-a2", "c2", "a2-a1")
    table.tiger.post(f"{table.path}/takeback")
    table.goat.post(f"{table.path}/takeback", action="accept")
    table.play("a2-a3")
    proxy.plan(MOVE_EVENT, None, REPEAT, CUT)
    proxy.is_down = False

    state = in_step(library, table)

    assert (state["game"]["moves"], state["my_turn"]) == (["c3", "a1-a2", "c2", "a2-a3"], True)


def test_a_whole_game_in_a_storm(library, proxy, table):
    chooser = random.Random(1)
    proxy.storm(seed=1)
    while (game := table.game)["status"] == "active":
        kills = [move for move in game["legal_moves"] if "x" in move]
        move = chooser.choice(kills or game["legal_moves"])
        if game["turn"] == "tiger":
            table.play(move)
        else:
            assert library.catches_up("game", "game", lambda: table.game)["my_turn"]
            library("move", move=move)

    assert in_step(library, table)["game"]["status"] == "finished"
    assert all(proxy.suffered[fault] for fault in (CUT, DELAY, REPEAT))


def test_a_takeback_whose_answer_is_lost_takes_back_one_move(library, proxy, site):
    me = site.guest()
    game = me.play(me.post("/games", opponent="local", ruleset="bagh-chal"), "c3", "a1-a2", "c2")
    library.connect(proxy, me)
    library("follow", kind="game", id=game["id"])
    proxy.plan(rf'{MOVE_ACK}|^HTTP/1.1 200.*"revision":4', CUT)

    library("command", type="takeback")

    state = library.catches_up("game", "game", lambda: me.get(f"/games/{game['id']}"))
    assert (state["game"]["moves"], proxy.is_done) == (["c3", "a1-a2"], True)


def test_the_clocks_run_by_the_servers_time(library, proxy, table):
    began = time.time()
    table.play("c3", "a1-a2", "c2")
    clock = in_step(library, table)["game"]["clock"]

    eventually(lambda: library("state", kind="game")["remaining_ms"]["tiger"] < clock["tiger_ms"])
    remaining, server_time = library("state", kind="game")["remaining_ms"], library("server_time")

    assert remaining["goat"] == clock["goat_ms"]
    assert remaining["tiger"] > clock["tiger_ms"] - (time.time() - began + 60) * 1000
    assert server_time / 1000 == pytest.approx(time.time() + AHEAD.total_seconds(), abs=60)


def test_a_spectator_has_no_side_and_a_private_game_is_refused(library, proxy, site, table):
    public = Table(site.guest(), site.guest())
    library.connect(proxy, site.guest())

    library("follow", kind="game", id=public.id)
    state = library("state", kind="game")

    assert (state["my_side"], state["my_turn"], state["remaining_ms"]) == (None, False, None)
    with pytest.raises(Refused, match="not_found"):
        library("follow", kind="game", id=table.id)


def test_a_game_is_created_once_however_often_it_is_asked_for(library, proxy, site):
    me = site.guest()
    library.connect(proxy, me)
    proxy.plan("^POST /api/v1/games", CUT, BUSY, REPEAT)
    proxy.plan("^HTTP/1.1 201", CUT, DROP)
    began = time.monotonic()

    game = library("create_game", body={"opponent": "local"})

    assert [each["id"] for each in me.get("/me/games")["results"]] == [game["id"]]
    assert proxy.is_done
    # Retry-After, and then the patience for the dropped answer.
    assert time.monotonic() - began >= 1.5
    assert len(set(re.findall(rb"(?i)idempotency-key: (\S+)", b"".join(proxy.seen)))) == 1


def test_a_list_is_followed_through_all_its_pages(library, proxy, site):
    me = site.guest()
    ids = [me.post("/games", opponent="local")["id"] for _ in range(5)]
    library.connect(proxy, me)
    proxy.plan("^GET /api/v1/me/games", None, CUT, REPEAT)

    assert library("my_games", limit=2) == ids[::-1]
    assert proxy.is_done


def test_the_inbox_misses_nothing_and_repeats_nothing(library, proxy, site):
    me = site.guest()
    library.connect(proxy, me)
    library("follow", kind="inbox")
    proxy.plan(r'^\{"id":', None, REPEAT, CUT)

    table = Table(me, site.guest())
    table.play("c3", "a1-a2")
    proxy.go_down()
    table.tiger.post(f"{table.path}/resign")
    proxy.is_down = False

    def told():
        return [event["id"] for event in me.get("/me/events", after=0)["results"]]

    assert len(library.catches_up("inbox", "events", told)["events"]) >= 3
    assert proxy.is_done


def test_the_lobby_loses_the_rooms_that_closed_during_an_outage(library, proxy, site):
    host = site.guest()
    library.connect(proxy, site.guest())
    library("follow", kind="lobby")
    proxy.plan("room_added", REPEAT, CUT)

    def shown():
        rooms = library("state", kind="lobby")["rooms"]
        return [room["name"] for room in rooms if room["creator_id"] == host.id]

    first = host.post("/rooms", name="first")
    eventually(lambda: shown() == ["first"])
    host.post("/rooms", name="second")
    eventually(lambda: shown() == ["second", "first"])
    proxy.go_down()
    host.delete(f"/rooms/{first['id']}")
    host.post("/rooms", name="third")
    proxy.is_down = False

    library.catches_up("lobby", "rooms", lambda: site.get("/rooms", limit=200)["results"])
    assert shown() == ["third", "second"]


def test_a_tournament_stays_current_through_edits_and_its_start(library, proxy, site):
    organiser = site.register()
    made = organiser.post("/tournaments", name="Evening", format="swiss", clock=CLOCK)
    path = f"/tournaments/{made['id']}"
    library.connect(proxy, site.guest())
    library("follow", kind="tournament", id=made["id"])
    proxy.plan(r'^\{"id":', REPEAT, CUT, None, REPEAT, CUT)

    organiser.ok("PATCH", path, {"name": "Late evening", "rounds": 1})
    for player in (organiser, site.guest()):
        player.post(f"{path}/join")
    organiser.post(f"{path}/announcements", text="Tea first.")
    organiser.post(f"{path}/start")
    organiser.post(f"{path}/cancel")

    def public():
        return {name: v for name, v in site.get(path).items() if name not in ("me", "entry_code")}

    def told():
        return list(range(made["last_event_id"] + 1, public()["last_event_id"] + 1))

    state = library.catches_up("tournament", "tournament", public)["tournament"]
    assert (state["name"], state["status"]) == ("Late evening", "cancelled")
    library.catches_up("tournament", "events", told)
