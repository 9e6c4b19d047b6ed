import pytest

from rooms.play.games.starting import ACTIVE_GAMES
from tests.support.api import Table


def test_a_game_can_start_from_any_position(alice):
    game = alice.post(
        "/games", opponent="local", ruleset="aadu-puli", position="T/1GTT2/6/6/4 t 14 0"
    )

    assert game["start_position"] == game["position"] == "T/1GTT2/6/6/4 t 14 0"
    assert "c2xa2" in game["legal_moves"]


@pytest.mark.parametrize(
    ("position", "status", "code"),
    [
        ("T3T/5", 400, "invalid_position"),
        ("T3T/5/5/5/T3T g 3 0", 422, "impossible_position"),
        ("T3T/5/5/5/T3T g 15 5", 422, "impossible_position"),
    ],
)
def test_a_position_that_cannot_be_played_is_refused(alice, position, status, code):
    problem = alice.refused(
        "POST", "/games", {"opponent": "ai", "position": position}, expect=status
    )

    assert problem["code"] == code


def test_a_private_game_is_missing_to_all_but_its_players(api, alice, bob):
    table = Table(alice, bob, private=True)

    for outsider in (api, api.guest()):
        missing = outsider.refused("GET", "/games/nothing")
        for route in ("", "/moves", "/events"):
            assert outsider.refused("GET", table.path + route) == missing
    for command in ("moves", "resign", "abort", "draw", "takeback", "rematch", "claim"):
        assert outsider.refused("POST", f"{table.path}/{command}", {"move": "c3"}) == missing
    assert api.get("/games")["results"] == []
    assert "private" in bob.request("GET", table.path, expect=200).headers["Cache-Control"]


def test_anyone_can_find_and_watch_a_public_game(api, table):
    game = table.play("c3")

    assert api.get("/games")["results"] == [game]
    assert api.get(table.path) == game


def test_a_restarted_app_finds_its_running_games(alice, table):
    over = alice.post("/games", opponent="ai")
    alice.post(f"/games/{over['id']}/resign")

    assert [game["id"] for game in alice.get("/me/games", status="active")["results"]] == [table.id]


def test_a_user_has_only_so_many_running_games(alice, limits):
    games = [alice.post("/games", opponent="local") for _ in range(ACTIVE_GAMES.limit)]

    assert alice.refused("POST", "/games", {"opponent": "ai"})["limit"] == "active_games"
    alice.post(f"/games/{games[0]['id']}/resign")
    alice.request("POST", "/games", {"opponent": "ai"}, expect=201)


def test_a_guest_who_registers_is_renamed_in_running_games(api, bob):
    guest = api.guest()
    table = Table(guest, bob)

    guest.register("meera")

    last = bob.get(f"{table.path}/events")["results"][-1]
    assert (last["type"], last["players"]["goat"]["username"]) == ("players_changed", "meera")
