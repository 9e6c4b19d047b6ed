"""Games over real HTTP and WebSocket connections, embedded and on PostgreSQL and Redis."""

import random
from concurrent.futures import ThreadPoolExecutor

from engine import BAGH_CHAL, Game
from tests.support.api import apply_event
from tests.support.positions import vectors
from tests.support.sockets import socket


def test_a_game_against_the_ai_arrives_move_by_move_on_a_socket(sites):
    me, chance = sites[0].guest(), random.Random(1)
    game = me.post("/games", opponent="ai", ai_level=2, ruleset="bagh-chal")
    path = f"/games/{game['id']}"

    with socket(sites[1], path) as spectator:
        game = spectator.next()["game"]
        while game["status"] == "active":
            if game["turn"] == "goat":
                me.post(
                    f"{path}/moves",
                    move=chance.choice(game["legal_moves"]),
                    revision=game["revision"],
                )
            event = spectator.next()
            assert event["id"] == game["last_event_id"] + 1
            game = apply_event(game, event)
        game = apply_event(game, spectator.next("game_ended"))

    assert game == me.get(path)
    assert Game.start(BAGH_CHAL).play(*game["moves"]).result.reason == game["result"]["reason"]


def test_two_people_play_in_a_room_one_by_socket_and_one_by_long_poll(sites):
    record = next(game for game in vectors("games") if game["reason"] == "tigers_trapped")
    goat, tiger = sites[0].register(), sites[1].guest()
    room = goat.post("/rooms", side="goat", ruleset=record["ruleset"])
    with ThreadPoolExecutor() as background:
        waiting = background.submit(goat.get, f"/rooms/{room['id']}", wait_seconds=60)
        game_id = tiger.post(f"/rooms/{room['id']}/join")["game_id"]
        assert waiting.result(30)["game_id"] == game_id
    path = f"/games/{game_id}"
    game = tiger.get(path)

    with socket(goat, f"{path}?after=1") as goats_socket:
        for move in record["moves"].split():
            if game["turn"] == "goat":
                goats_socket.send(type="move", move=move, revision=game["revision"])
            else:
                tiger.play(game, move)
            for event in tiger.get(f"{path}/events", after=game["last_event_id"], wait_seconds=30)[
                "results"
            ]:
                game = apply_event(game, event)
            assert goats_socket.next("move", "error")["position"] == game["position"]

    assert game["position"] == record["position"]
    assert game["result"] == {"winner": "goat", "reason": "tigers_trapped"}


def test_the_ai_service_analyses_a_position(sites):
    me = sites[0].guest()
    asked = me.post("/analyses", ruleset="bagh-chal", position="TG3/5/5/5/TT2T t 15 4")

    analysis = sites[1].get(f"/analyses/{asked['id']}", wait_seconds=60)

    assert (analysis["status"], analysis["best_move"]) == ("done", "a1xc1")
    assert analysis["exact"] is False
