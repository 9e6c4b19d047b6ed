"""Each regional game, by every way of playing it."""

import pytest

from engine.regional_rulesets import REGIONAL_RULESETS
from engine.search.levels import ALL_LEVELS
from tests.support.ranked import BLITZ
from tests.support.tournaments import Cup

pytestmark = pytest.mark.parametrize("ruleset", [ruleset.id for ruleset in REGIONAL_RULESETS])


@pytest.mark.parametrize("side", ["goat", "tiger"])
def test_every_level_finishes_its_turn(alice, ai, ruleset, side):
    for level in ALL_LEVELS:
        # A short clock keeps the strong levels quick.
        terms = {"ruleset": ruleset, "side": side, "clock": {"initial_seconds": 15}}
        game = alice.post("/games", opponent="ai", ai_level=level.ai_level, **terms)
        while side == game["turn"] == "goat":
            game = alice.play(game, game["legal_moves"][0])
        ai.jobs[-1].payload["time_ms"] = 20

        ai.work()

        answered = alice.get(f"/games/{game['id']}")
        assert (answered["turn"], answered["status"]) == (side, "active")
        assert answered["ply"] > game["ply"]


def test_a_tournament_game_counts_and_its_record_imports_again(time, alice, bob, ruleset):
    cup = Cup(alice, [alice, bob], time, ruleset=ruleset, rounds=1, games_per_pairing=1).start()
    [game] = cup.running
    goat, tiger = cup.seated(game)
    while game["ply"] < 8 and game["status"] == "active":
        moves = game["legal_moves"]
        move = "stop" if "stop" in moves else max(moves, key=lambda move: "x" in move)
        game = (goat if game["turn"] == "goat" else tiger).play(game, move)
    goat.request("POST", f"/games/{game['id']}/resign")
    time.sweep(1)

    assert cup.column("points") == {goat.username: 0, tiger.username: 1}
    record = alice.request("GET", f"{cup.path}/export?format=pgn", expect=200).text
    [copy] = alice.post("/imports", text=record)["results"]
    for field in ("ruleset", "moves", "position", "stacks"):
        assert copy[field] == game[field]
    assert ("stop" in copy["moves"]) == alice.get(f"/rulesets/{ruleset}")["chains"]


def test_it_is_not_rated(alice, ruleset):
    problem = alice.refused("POST", "/seeks", {"ruleset": ruleset, "rated": True, "clock": BLITZ})

    assert [error["code"] for error in problem["field_errors"]] == ["unrated_ruleset"]
