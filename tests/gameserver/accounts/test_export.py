from unittest import mock

import orjson
from django.utils import timezone

from gameserver.accounts import export
from gameserver.accounts.models import Token, User
from rooms.study.history import downloads
from tests.support.accounts import personal


def test_the_export_holds_my_account_and_all_my_games(api, bob, monkeypatch):
    monkeypatch.setattr(downloads, "BATCH", 2)
    carol = api.register("carol", email="carol@example.org")
    room = carol.post("/rooms", side="tiger", private=True)
    game_ids = [
        bob.post(f"/rooms/{room['id']}/join")["game_id"],
        carol.post("/games", opponent="ai")["id"],
        carol.post("/games", opponent="local")["id"],
        carol.post("/imports", text="1. c3 {A fine start}")["results"][0]["id"],
    ]
    bob.post("/games", opponent="local")
    personal(carol, "play")
    analysis = carol.post("/analyses", ruleset="bagh-chal", position="TG3/5/5/5/TT2T t 15 4")

    answer = carol.request("GET", "/me/export", expect=200)

    data = answer.json()
    assert answer.headers["Content-Disposition"] == 'attachment; filename="baghbakri-carol.json"'
    assert data["account"] == carol.get("/me")
    assert sorted(game["id"] for game in data["games"]) == sorted(game_ids)
    assert any("A fine start" in game["pgn"] for game in data["games"])
    assert [token["name"] for token in data["tokens"]] == [None, "script"]
    assert [row["id"] for row in data["rooms"] + data["analyses"]] == [room["id"], analysis["id"]]
    assert "ratings" in data
    secrets = [*Token.objects.values_list("digest"), *User.objects.values_list("password")]
    assert not any(secret in answer.text for (secret,) in secrets)


def test_a_long_section_is_read_only_as_fast_as_it_is_sent(alice):
    read = []

    def rows():
        for number in range(1000):
            read.append(number)
            yield "x" * 1000

    with mock.patch.object(export, "run_steps", return_value=[{"rows": rows(), "none": iter([])}]):
        chunks = export.export_account(user=User.objects.get(), now=timezone.now())
    first = next(chunks)

    assert len(read) < 100
    data = orjson.loads(first + b"".join(chunks))
    assert (len(data["rows"]), data["none"], data["games"]) == (1000, [], [])


def test_a_real_server_streams_the_export(sites):
    me = sites[0].guest()
    game = me.post("/games", opponent="local")

    assert [one["id"] for one in me.get("/me/export")["games"]] == [game["id"]]
