import json
from itertools import pairwise
from pathlib import Path

import pytest

from engine import GOAT, RULESETS, Game, Side
from engine.campaign_rulesets import CAMPAIGN_RULESETS
from engine.search.levels import get_level
from engine.search.player import choose_move
from rooms.competition.campaign.levels import LEVELS

WINS = json.loads(Path(__file__).with_name("wins.json").read_text())
EVERY_LEVEL = [level for side in Side for level in LEVELS[side]]


@pytest.mark.parametrize("level", EVERY_LEVEL, ids=lambda it: f"{it.side}-{it.campaign_level}")
def test_the_recorded_win_beats_the_levels_opponent(level):
    game = Game.start(level.ruleset)

    for move in WINS[level.side][level.campaign_level - 1].split():
        if game.position.turn is not level.side:
            reply = choose_move(game, level.ai_level, seed=level.seed).move
            assert str(reply) == move, "The AI has changed: python -m benchmarks.campaign.wins"
        game = game.play(move)

    assert game.result.winner is level.side


@pytest.mark.parametrize("side", Side)
def test_the_opponent_grows_stronger_while_purple_comes_and_goes(side):
    levels = LEVELS[side]
    strengths = [level.ai_level for level in levels]
    changes = [(bool(a.ruleset.purple), bool(b.ruleset.purple)) for a, b in pairwise(levels)]

    assert len(levels) >= 12
    assert strengths == sorted(strengths)
    assert strengths[-1] - strengths[0] >= 5
    assert min(changes.count((False, True)), changes.count((True, False))) >= 2
    assert levels[-1].ruleset.goats < levels[0].ruleset.goats


def test_the_goats_second_half_is_played_with_fewer_goats():
    first, *_ = levels = LEVELS[GOAT]

    assert all(level.ruleset.goats < first.ruleset.goats for level in levels[len(levels) // 2 :])


def test_no_perfect_opponent_guards_a_level_without_a_proved_win():
    unproved = [level for level in EVERY_LEVEL if level.outcome != level.side]

    assert [level for level in unproved if get_level(level.ai_level).uses_solution] == []


def test_every_levels_ruleset_is_published():
    assert all(RULESETS[level.ruleset.id] == level.ruleset for level in EVERY_LEVEL)


@pytest.mark.parametrize("ruleset", CAMPAIGN_RULESETS, ids=lambda ruleset: ruleset.id)
def test_a_room_may_use_a_campaign_ruleset(alice, bob, ruleset):
    room = alice.post("/rooms", side="goat", ruleset=ruleset.id)

    game = bob.get("/games/" + bob.post(f"/rooms/{room['id']}/join")["game_id"])

    assert (game["ruleset"], game["campaign_level"]) == (ruleset.id, None)
    assert game["position"] == f"T3T/5/5/5/T3T g {ruleset.goats} 0"
