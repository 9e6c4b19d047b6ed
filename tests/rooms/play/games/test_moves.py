import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.api import Table
from tests.support.positions import vectors


def test_a_game_holds_all_that_a_client_needs(alice):
    game = alice.play(alice.post("/games", opponent="ai"), "C3")

    assert game["players"]["goat"]["id"] == alice.id
    assert game["players"]["tiger"] == {"type": "ai", "ai_level": 3}
    assert game["position"] == "T3T/5/2G2/5/T3T g 19 0"
    assert game["board"] == {
        "a1": "tiger",
        "e1": "tiger",
        "c3": "goat",
        "a5": "tiger",
        "e5": "tiger",
    }
    assert (game["moves"], game["ply"], game["revision"], game["last_event_id"]) == (
        ["c3"],
        1,
        1,
        2,
    )
    assert (game["turn"], game["opening_goats_left"], len(game["legal_moves"])) == ("goat", 3, 20)


SHORTEST = {
    game["reason"]: game for game in sorted(vectors("games"), key=lambda g: -len(g["moves"]))
}


@pytest.mark.parametrize("record", SHORTEST.values(), ids=SHORTEST)
def test_every_ending_of_the_rules_ends_a_local_game(alice, record):
    game = alice.post("/games", opponent="local", ruleset=record["ruleset"])

    game = alice.play(game, *record["moves"].split())

    assert game["result"] == {"winner": record["winner"], "reason": record["reason"]}
    assert (game["status"], game["legal_moves"]) == ("finished", [])
    history = alice.get(f"/games/{game['id']}/moves")["results"]
    assert [move["move"] for move in history] == record["moves"].split()
    assert (history[0]["ply"], history[-1]["position"]) == (1, record["position"])
    assert history[-1]["trapped_tigers"] == game["trapped_tigers"]


@pytest.mark.parametrize(
    ("who", "move", "status", "code"),
    [
        ("goat", "hello", 400, "invalid_move"),
        ("goat", "a1", 422, "illegal_move"),
        ("tiger", "a1-a2", 409, "not_your_turn"),
        ("stranger", "c3", 403, "not_a_player"),
        ("nobody", "c3", 401, "token_required"),
    ],
)
def test_a_refused_move_changes_nothing(api, table, who, move, status, code):
    caller = {"goat": table.goat, "tiger": table.tiger, "stranger": api.guest(), "nobody": api}[who]
    before = table.game

    problem = caller.refused("POST", f"{table.path}/moves", {"move": move}, expect=status)

    assert problem["code"] == code
    assert table.game == before


def test_my_same_move_at_the_same_revision_is_a_safe_retry_even_after_the_end(table):
    table.play("c3", "a1-b2")
    table.goat.post(f"{table.path}/resign")

    retry = table.tiger.request("POST", f"{table.path}/moves", {"move": "A1 B2", "revision": 1})

    assert (retry.status_code, retry.json()) == (200, table.game)


@pytest.mark.parametrize(
    ("who", "move", "revision"), [("goat", "c2", 0), ("tiger", "c3", 0), ("tiger", "a1-a2", 7)]
)
def test_any_other_stale_move_gets_the_current_game(table, who, move, revision):
    game = table.play("c3")

    problem = getattr(table, who).refused(
        "POST", f"{table.path}/moves", {"move": move, "revision": revision}
    )

    assert (problem["code"], problem["game"]) == ("stale_revision", game)


def test_resigning_ends_the_game_once(table):
    game = table.tiger.post(f"{table.path}/resign")

    assert game["result"] == {"winner": "goat", "reason": "resignation"}
    assert table.goat.refused("POST", f"{table.path}/resign")["code"] == "game_over"
    assert table.goat.refused("POST", f"{table.path}/moves", {"move": "c3"})["code"] == "game_over"


def test_a_move_takes_the_same_few_statements_however_long_the_game(alice, bob):
    record = max(vectors("games"), key=lambda game: len(game["moves"].split()))
    table = Table(alice, bob, ruleset=record["ruleset"], clock={"initial_seconds": 3600})
    game, counts = table.game, set()
    for move in record["moves"].split()[:200]:
        with CaptureQueriesContext(connection) as queries:
            game = getattr(table, game["turn"]).play(game, move)
        counts.add(sum("SAVEPOINT" not in query["sql"] for query in queries))

    assert (game["ply"], game["status"]) == (200, "active")
    assert len(counts) == 1
    assert counts.pop() <= 10
