import pytest

from rooms.play.games.models import Game
from tests.support.api import Table

ONE_KILL_TO_GO = "TG2T/5/5/5/T3T t 15 4"


@pytest.mark.parametrize("opponent", ["ai", "local"])
def test_a_hint_names_the_winning_move(alice, ai, opponent):
    game = alice.post("/games", opponent=opponent, side="tiger", position=ONE_KILL_TO_GO)

    hint = alice.post(f"/games/{game['id']}/hint")
    ai.work()

    answer = alice.get(f"/analyses/{hint['id']}")
    assert (answer["best_move"], answer["outcome"]) == ("a1xc1", "tiger")


def test_a_hint_is_for_the_player_to_move_in_a_running_game(alice, bob):
    game = alice.post("/games", opponent="ai", side="tiger")
    path = f"/games/{game['id']}"

    assert alice.refused("POST", f"{path}/hint")["code"] == "not_your_turn"
    assert bob.refused("POST", f"{path}/hint")["code"] == "not_a_player"
    alice.post(f"{path}/resign")
    assert alice.refused("POST", f"{path}/hint")["code"] == "game_over"


@pytest.mark.parametrize("route", ["POST review", "GET review", "POST hint", "POST play-on"])
def test_nobody_gets_help_with_a_running_game_between_two_people(api, alice, table, ai, route):
    method, end = route.split()

    for caller in (alice, api.guest()):
        assert caller.refused(method, f"{table.path}/{end}")["code"] == "game_not_over"
    assert ai.jobs == []


@pytest.mark.parametrize("end", ["review", "hint", "play-on"])
def test_a_copy_of_my_rated_game_gets_no_help_until_that_ends(alice, bob, end):
    table = Table(alice, bob, clock={"initial_seconds": 300, "increment_seconds": 2})
    Game.objects.filter(pk=table.id).update(rated=True)
    path = f"/games/{alice.post('/games', opponent='local')['id']}/{end}"

    assert alice.refused("POST", path)["code"] == "in_rated_game"
    Game.objects.filter(pk=table.id).update(status="finished")
    alice.request("POST", path, expect=201)


def test_i_play_on_from_any_ply_and_a_private_replay_stays_private(alice, ai):
    [replay] = alice.post("/imports", text="1. b1 a1xc1 2. c3 0-1")["results"]
    path = f"/games/{replay['id']}/play-on"

    mine = alice.post(path, ply=1, ai_level=2)
    other = alice.post(path, ply=0, side="tiger", ai_level=1, private=False)
    ai.work()

    assert (mine["position"], mine["private"]) == ("TG2T/5/5/5/T3T t 19 0", True)
    assert mine["players"]["goat"] == {"type": "ai", "ai_level": 2}
    assert (alice.get(f"/games/{other['id']}")["ply"], other["private"]) == (1, False)
    assert "0 to 3" in alice.refused("POST", path, {"ply": 4})["detail"]


def test_nobody_plays_on_from_a_finished_position(alice):
    [replay] = alice.post("/imports", text=f"{ONE_KILL_TO_GO} a1xc1")["results"]

    assert alice.refused("POST", f"/games/{replay['id']}/play-on")["code"] == "impossible_position"
