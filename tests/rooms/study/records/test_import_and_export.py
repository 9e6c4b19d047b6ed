from dataclasses import replace
from urllib.parse import quote_plus

import pytest
from django.conf import settings
from django.db import OperationalError

from engine import BAGH_CHAL, RULESETS, TIGER
from engine.records import Ending, Record, read_records, write_record
from rooms.play.games.models import Game
from rooms.study.records import importing
from tests.support.api import Table
from tests.support.positions import random_game
from tests.support.records import moves_of, read_one

TEXT = "Caf\u00e9 + club\r\n1. b1 a1\u00d7c1\r\n"
ANNOTATED = """[RecordVersion "1"]
[Tiger "bob"]
[Goat "alice"]
[Rated "yes"]
[Ruleset "bagh-chal"]
[Position "T3T/5/2G2/5/T3T t 19 0"]
[Result "*"]

{Before} 1... a1-b2 {[%clk 0:04:58.500] <b>Bold</b>} 2. e3 {[%clk 0:04:00]}
b2xd4 *
"""


def imported(client, text):
    return client.post("/imports", text=text)["results"]


def exported(client, game_id, format="pgn"):
    return client.request("GET", f"/games/{game_id}/export?format={format}", expect=200).text


def test_a_played_game_is_exported_with_its_players_clocks_and_ending(api, alice, bob, time):
    table = Table(alice, bob, clock={"initial_seconds": 300, "increment_seconds": 2})
    for move in ("b1", "a1xc1", "c3"):
        time.advance(5)
        table.play(move)
    alice.post(f"{table.path}/resign")

    record = read_one(exported(api, table.id))

    history = api.get(f"{table.path}/moves")["results"]
    assert [ply.clock_ms for ply in record.plies] == [
        ply["clock"][f"{ply['side']}_ms"] for ply in history
    ]
    assert (moves_of(record), record.ending) == ("b1 a1xc1 c3", Ending(TIGER, "resignation"))
    assert record.tags.items() >= {"Goat": "alice", "TimeControl": "300+2", "Rated": "no"}.items()
    assert exported(api, table.id, "baghchal") == "1. G12 Bx1113 2. G33 # 0-1\n"
    assert exported(api, table.id, "obx").endswith("t @18 c1 mC3 #g2\n")


def test_a_format_that_cannot_express_the_game_says_why(alice):
    game = alice.post("/games", opponent="ai")

    problem = alice.refused("GET", f"/games/{game['id']}/export?format=obx")

    assert (problem["code"], "4 goats" in problem["detail"]) == ("inexpressible_game", True)
    assert '[Tiger "AI level 3"]' in exported(alice, game["id"])


def test_games_of_every_ruleset_and_ending_come_back_from_the_server(alice):
    records = [Record.from_game(random_game(ruleset, 1)) for ruleset in RULESETS.values()]
    short = Record.from_game(random_game(BAGH_CHAL, 1, plies=5))
    endings = (None, Ending(None, "aborted"), Ending(None, "agreement"), Ending(TIGER, "timeout"))
    records += [replace(short, ending=ending) for ending in endings]

    games = imported(alice, "\n".join(map(write_record, records)))

    assert [game["position"] for game in games] == [str(r.positions()[-1]) for r in records]
    assert list(read_records(alice.request("GET", "/me/games/export").content)) == records


def test_an_import_keeps_its_notes_but_is_private_unrated_and_closed(api, alice, bob):
    [game] = imported(alice, ANNOTATED)
    path = f"/games/{game['id']}"

    assert exported(alice, game["id"]) == ANNOTATED
    assert (game["private"], game["rated"], game["legal_moves"]) == (True, False, [])
    assert game["players"]["tiger"] == {"type": "named", "name": "bob"}
    assert alice.get(path) == game
    last = alice.get(f"{path}/moves")["results"][-1]
    assert (last["killed"], last["clock"]["goat_ms"]) == ("c3", 240_000)
    assert len(alice.get(f"{path}/events")["results"]) == game["last_event_id"]
    assert alice.refused("POST", f"{path}/moves", {"move": "a1"})["code"] == "not_a_player"
    assert bob.refused("GET", path)["status"] == 404


@pytest.mark.parametrize(
    ("content_type", "content"),
    [
        ("text/plain", TEXT.encode("utf-8-sig")),
        ("application/octet-stream", TEXT.encode("utf-16")),
        ("application/x-www-form-urlencoded", TEXT.encode("cp1252")),
        ("application/x-www-form-urlencoded", f"text={quote_plus(TEXT)}"),
        ("application/x-www-form-urlencoded", '{"text": "b1 a1xc1"}'),
        ("text/plain", "{A comment} b1 a1xc1"),
    ],
)
def test_a_record_may_be_the_body(alice, content_type, content):
    answer = alice.ok("POST", "/imports", content=content, headers={"Content-Type": content_type})

    assert answer["results"][0]["moves"] == ["b1", "a1xc1"]


def test_a_record_may_be_a_file_with_a_ruleset_beside_it(alice):
    files = {"file": ("game.txt", "c3".encode("utf-16"))}

    answer = alice.ok("POST", "/imports", files=files, data={"ruleset": "aadu-puli"})

    assert answer["results"][0]["ruleset"] == "aadu-puli"


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"json": {}}, "invalid_request"),
        ({"json": {"text": 3}}, "invalid_request"),
        ({"json": {"text": "c3", "ruleset": "chess"}}, "invalid_request"),
        ({"json": {"text": '[Goat "a\x00"] c3'}}, "invalid_record"),
        ({"json": ["c3"]}, "malformed_json"),
        ({"content": b""}, "invalid_record"),
        ({"content": b"c3", "headers": {"Content-Type": "multipart/form-data"}}, "invalid_request"),
        ({"files": [("file", b"c3"), ("file", b"c2")]}, "invalid_request"),
        ({"content": b" " * (settings.MAX_IMPORT_BYTES + 1)}, "too_large"),
        ({"content": b"1. c3\n" * 1001}, "too_large"),
    ],
)
def test_a_bad_upload_is_refused(alice, options, code):
    assert alice.refused("POST", "/imports", **options)["code"] == code


def test_one_bad_game_imports_nothing_and_is_pointed_at(alice):
    problem = alice.refused("POST", "/imports", {"text": "1. G33 B1122\n1. G33 B1133"})

    assert (problem["line"], problem["ply"], problem["move"]) == (2, 2, "B1133")
    assert "c3 holds a goat" in problem["rule"]
    assert not Game.objects.exists()


def test_a_long_text_is_read_apart_with_the_same_answers(alice):
    padding = "\n" * 5000

    assert imported(alice, f"{padding}1. c3")[0]["moves"] == ["c3"]
    problem = alice.refused("POST", "/imports", {"text": f"{padding}1. a1"})
    assert (problem["code"], problem["line"], problem["move"]) == ("invalid_record", 5001, "a1")


def test_an_import_that_fails_halfway_leaves_nothing(alice, monkeypatch):
    store = importing._store

    def store_once(batch):
        if Game.objects.exists():
            raise OperationalError("disk full")
        store(batch)

    monkeypatch.setattr(importing, "_store", store_once)

    assert alice.refused("POST", "/imports", {"text": "1. c3\n" * 60})["status"] == 503
    assert not Game.objects.exists()


def test_one_user_keeps_only_so_many_imports(alice, limits, monkeypatch):
    monkeypatch.setitem(vars(importing.IMPORTED_GAMES), "limit", 3)
    imported(alice, "1. c3\n" * 2)

    assert alice.refused("POST", "/imports", {"text": "1. c3\n" * 2})["code"] == "cap_reached"
    assert len(imported(alice, "c3")) == 1


def test_only_its_importer_deletes_an_import_and_nobody_a_played_game(alice, bob, table):
    [game] = imported(alice, "c3")
    alice.post(f"/games/{game['id']}/review")

    assert bob.refused("DELETE", f"/imports/{game['id']}")["status"] == 404
    assert alice.refused("DELETE", f"/imports/{table.id}")["status"] == 404
    alice.delete(f"/imports/{game['id']}")
    assert [game.id for game in Game.objects.all()] == [table.id]


@pytest.mark.parametrize(
    "route",
    [
        *(f"GET {end}" for end in ("export", "export?format=obx", "moves", "review")),
        *(f"GET picture.{suffix}" for suffix in ("svg", "png", "gif", "svg?ply=99")),
        *(f"POST {end}" for end in ("review", "hint", "play-on")),
    ],
)
def test_a_private_game_looks_like_no_game_on_every_route(api, alice, route):
    method, end = route.split()
    game = alice.post("/games", opponent="local", private=True)
    alice.post(f"/games/{game['id']}/review")

    for stranger in (api.guest(), api) if method == "GET" else (api.guest(),):
        problem = stranger.refused(method, f"/games/{game['id']}/{end}")
        assert problem == stranger.refused(method, f"/games/nosuchgame/{end}")
        assert problem["status"] == 404


def test_only_its_importer_reads_the_comments_of_an_import(alice, bob):
    [game] = imported(alice, ANNOTATED)
    played = alice.post("/games", opponent="local")

    assert alice.get(f"/imports/{game['id']}")["comments"] == [
        {"ply": 0, "text": "Before"},
        {"ply": 1, "text": "<b>Bold</b>"},
    ]
    assert bob.refused("GET", f"/imports/{game['id']}")["code"] == "not_found"
    assert alice.refused("GET", f"/imports/{played['id']}")["code"] == "not_found"
