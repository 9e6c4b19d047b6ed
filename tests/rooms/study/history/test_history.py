import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from engine.records import read_records
from gameserver.accounts.models import User
from rooms.play.games.models import Game
from rooms.study.history.downloads import in_batches, pgn_chunk
from rooms.study.history.selectors import games_of
from rooms.study.records.selectors import full_records
from tests.support.api import Table


@pytest.fixture
def games(api, alice, bob, time):
    """Alice's games by name, a day apart from 1 January 2030."""

    def resigned(table, loser):
        table.play("c3", "a1-b1")
        loser.post(f"{table.path}/resign")
        return table.id

    carol = api.register("carol")
    steps = {
        "won": lambda: resigned(Table(alice, bob), bob),
        "lost": lambda: resigned(Table(carol, alice), alice),
        "secret": lambda: resigned(Table(bob, alice, private=True), bob),
        "ai": lambda: alice.post("/games", opponent="ai", ruleset="aadu-puli")["id"],
        "local": lambda: alice.post("/games", opponent="local")["id"],
        "import": lambda: alice.post("/imports", text='[Goat "bob"] c3')["results"][0]["id"],
    }
    names = {}
    for name, step in steps.items():
        names[step()] = name
        time.advance(days=1)
    return names


def listed(client, games, path="/users/ALICE/games", **filters):
    return " ".join(games[game["id"]] for game in client.get(path, **filters)["results"])


def test_filters_choose_among_my_games(alice, games):
    rated = next(id for id, name in games.items() if name == "won")
    Game.objects.filter(pk=rated).update(rated=True)
    expected = {
        "": "import local ai secret lost won",
        "opponent=Bob": "secret won",
        "opponent=ai": "ai",
        "opponent=nobody": "",
        "side=tiger": "local secret lost",
        "result=win": "secret won",
        "result=loss": "lost",
        "result=draw": "",
        "result=win&side=goat&opponent=bob": "won",
        "ruleset=aadu-puli": "ai",
        "rated=true": "won",
        "rated=false&status=finished": "secret lost",
        "status=active": "local ai",
        "kind=imported": "import",
        "since=2030-01-02&until=2030-01-03": "secret lost",
        "until=2030-01-02T13:00:00+02:00": "won",
    }

    assert {query: listed(alice, games, f"/me/games?{query}") for query in expected} == expected


def test_a_private_game_is_listed_only_to_its_players_and_an_import_credits_nobody(
    api, alice, bob, games
):
    assert listed(api, games) == listed(api.guest(), games) == "local ai lost won"
    assert listed(bob, games) == listed(alice, games) == "local ai secret lost won"
    assert listed(bob, games, "/me/games") == "secret won"


def test_pages_follow_on_without_gaps_or_repeats(alice, games):
    Game.objects.update(created_at=Game.objects.first().created_at)
    seen, url = [], "/me/games?limit=2"
    while url:
        page = alice.get(url)
        seen += [game["id"] for game in page["results"]]
        url = page["next"]

    assert seen == sorted(games, reverse=True)


@pytest.mark.parametrize(
    "query", ["side=x", "result=1", "ruleset=chess", "since=1/2/2030", "rated=2", "cursor=x"]
)
def test_a_bad_filter_is_named(alice, query):
    assert list(alice.refused("GET", f"/me/games?{query}")["errors"]) == [query.split("=")[0]]


def test_an_unknown_user_is_not_found(api):
    assert api.refused("GET", "/users/nobody/games/export")["code"] == "not_found"


def test_a_download_holds_the_games_that_the_list_shows(api, alice, games):
    mine = alice.request("GET", "/me/games/export", expect=200)
    public = api.request("GET", "/users/alice/games/export?format=ndjson&status=finished")

    names = [games.get(record.tags.get("GameId"), "import") for record in read_records(mine.text)]
    assert " ".join(names) == "import local ai secret lost won"
    assert [games[json.loads(line)["id"]] for line in public.text.splitlines()] == ["lost", "won"]


def test_a_download_reads_one_batch_at_a_time(alice, monkeypatch):
    monkeypatch.setattr("rooms.study.history.downloads.BATCH", 4)
    alice.post("/imports", text="".join(f'[Round "{n}"]\nc3\n' for n in range(10)))
    user = User.objects.get(pk=alice.id)
    batches = in_batches(games_of(user, viewer=user, filters={}, with_imports=True))
    chunks = map(pgn_chunk, map(full_records, batches))

    with CaptureQueriesContext(connection) as queries:
        first = next(chunks)

    assert len(queries) <= 6
    rounds = [[int(r.tags["Round"]) for r in read_records(chunk)] for chunk in (first, *chunks)]
    assert rounds == [[0, 1, 2, 3], [4, 5, 6, 7], [8, 9]]
