import json

import pytest

from engine.records import read_records
from tests.support.api import PASSWORD, Table


def ended(time, alice, bob, **room):
    table = Table(alice, bob, **room)
    table.play("c3", "a1-a2")
    time.advance(days=1)
    bob.post(f"{table.path}/resign")
    return table.id


def archived(api, **query):
    response = api.request("GET", "/archive", params={"format": "ndjson", **query}, expect=200)
    return [json.loads(line)["id"] for line in response.text.splitlines()]


def imported(user, text='[GameId "other"]\n1. c3 {Well begun} a1-a2 1-0'):
    return user.post("/imports", text=text, ruleset="bagh-chal")["results"][0]["id"]


def set_private(user, game_id, private):
    return user.ok("PATCH", f"/imports/{game_id}", {"private": private})


def test_the_archive_holds_the_public_finished_games_by_their_end(time, api, alice, bob):
    slow = Table(alice, bob)
    slow.play("c3", "a1-a2")
    first, secret = ended(time, alice, bob), ended(time, alice, bob, private=True)
    second, running = ended(time, alice, bob), Table(alice, bob).id
    time.advance(days=1)
    bob.post(f"{slow.path}/resign")

    assert archived(api) == archived(alice) == [first, second, slow.id]
    assert archived(api, since="2030-01-03", until="2030-01-04") == [second]
    assert archived(alice, ids=f"{slow.id},{secret},{running},nothing,{first}") == [first, slow.id]
    assert archived(api, ruleset="aadu-puli") == archived(api, rated=True) == []


def test_a_download_goes_on_from_a_cursor_through_ties(time, api, alice, monkeypatch):
    monkeypatch.setattr("rooms.study.history.archive.BATCH", 2)
    games = sorted(imported(alice) for _ in range(6))
    for game_id in games:
        set_private(alice, game_id, False)

    assert archived(api, limit=3) == games[:3]
    assert archived(api, cursor=games[2]) == games[3:]


@pytest.mark.parametrize(
    "query",
    [{"cursor": "gone"}, {"ids": "a," * 301}, {"ids": "\0"}, {"limit": 0}, {"since": "May"}],
)
def test_a_bad_query_is_refused_by_its_field(api, query):
    assert api.refused("GET", "/archive", params=query)["errors"].keys() == query.keys()


def test_an_importer_shares_a_game_and_takes_it_back(api, alice, bob):
    game_id = imported(alice)
    paths = [f"/games/{game_id}{part}" for part in ("", "/moves", "/export", "/picture.svg")]
    paths.append(f"/imports/{game_id}")

    assert set_private(alice, game_id, False)["private"] is False
    for path in paths:
        assert "public" not in api.request("GET", path, expect=200).headers["Cache-Control"]
    notes = {"comments": [{"ply": 1, "text": "Well begun"}]}
    assert [user.get(paths[-1]) for user in (api, bob, alice)] == [
        notes | {"mine": mine} for mine in (False, False, True)
    ]
    [record] = read_records(api.request("GET", "/archive").text)
    assert record.tags.items() >= {"GameId": game_id, "Imported": "yes"}.items()

    set_private(alice, game_id, True)
    assert {bob.refused("GET", path)["code"] for path in paths} == {"not_found"}
    assert archived(api) == []


@pytest.mark.parametrize("names", [["imported"], [f"Note{number}" for number in range(64)]])
def test_no_imports_tags_make_the_archive_unreadable(api, alice, names):
    text = "".join(f'[{name} "no"]\n' for name in names) + "\n1. c3 a1-a2 1-0"
    [game] = alice.post("/imports", text=text, ruleset="bagh-chal")["results"]
    set_private(alice, game["id"], False)

    [record] = read_records(api.request("GET", "/archive").text)

    assert record.tags["Imported"] == "yes"
    assert record.tags.keys() >= set(names) - {"imported"}


def test_only_its_importer_changes_a_game(alice, bob, table):
    game_id = imported(alice)
    set_private(alice, game_id, False)

    bob.request("PATCH", f"/imports/{game_id}", {"private": True}, expect=404)
    bob.request("DELETE", f"/imports/{game_id}", expect=404)
    alice.request("PATCH", f"/imports/{table.id}", {"private": True}, expect=404)
    alice.request("PATCH", f"/imports/{game_id}", {}, expect=400)


def test_a_public_import_goes_with_its_importers_account(api, alice):
    set_private(alice, imported(alice), False)

    alice.post("/me/delete", password=PASSWORD)

    assert archived(api) == []


def test_an_operator_hides_imports_and_no_other_game(time, api, alice, bob, admin_client):
    played, shared = ended(time, alice, bob), imported(alice)
    set_private(alice, shared, False)

    chosen = {"action": "hide_imports", "_selected_action": [played, shared]}
    admin_client.post("/admin/games/game/", chosen)

    assert archived(api) == [played]
