import pytest

from engine import GOAT, TIGER
from rooms.competition.campaign.levels import LEVELS


def test_a_visitor_sees_the_first_level_of_each_side_unlocked(api):
    levels = api.get("/campaign")["results"]

    unlocked = [(each["side"], each["campaign_level"]) for each in levels if each["unlocked"]]
    assert unlocked == [("goat", 1), ("tiger", 1)]
    assert {(each["won"], each["best"]) for each in levels} == {(False, None)}
    assert api.get("/campaign", side="tiger")["results"] == levels[len(LEVELS[GOAT]) :]


def test_a_side_that_does_not_exist_is_refused(api):
    problem = api.refused("GET", "/campaign?side=wolf")

    assert problem["errors"] == {"side": ["Must be one of: goat, tiger."]}


@pytest.mark.parametrize("side", [GOAT, TIGER])
def test_a_level_sets_the_ruleset_and_the_opponent(alice, side):
    level = alice.get("/campaign", side=side)["results"][0]

    game = alice.post("/games", opponent="ai", campaign_level=1, side=side, private=True)

    assert (game["campaign_level"], game["ruleset"], game["private"]) == (1, level["ruleset"], True)
    assert game["players"][side]["id"] == alice.id
    assert game["players"][side.opponent] == {"type": "ai", "ai_level": level["ai_level"]}


def test_a_locked_level_says_which_one_to_win(alice):
    problem = alice.refused("POST", "/games", {"opponent": "ai", "campaign_level": 3})

    assert (problem["status"], problem["code"]) == (403, "level_locked")
    assert "Win level 1 as the goat" in problem["detail"]


@pytest.mark.parametrize(
    "wrong",
    [
        {"campaign_level": 0},
        {"campaign_level": len(LEVELS[GOAT]) + 1},
        {"campaign_level": 10**30},
        {"campaign_level": "1"},
        {"side": "random"},
        {"opponent": "local"},
        {"ruleset": "aadu-puli"},
        {"ai_level": 8},
        {"position": "T3T/5/5/5/T3T g 20 0"},
        {"clock": {"initial_seconds": 60, "increment_seconds": 0}},
    ],
    ids=str,
)
def test_a_wish_that_contradicts_the_level_is_refused_by_its_field(alice, wrong):
    problem = alice.refused("POST", "/games", {"opponent": "ai", "campaign_level": 1, **wrong})

    assert list(problem["errors"]) == list(wrong)


def test_a_wish_may_repeat_what_the_level_says(alice):
    level = alice.get("/campaign")["results"][0]
    fields = {name: level[name] for name in ("campaign_level", "side", "ruleset", "ai_level")}

    assert alice.post("/games", opponent="ai", **fields)["campaign_level"] == 1
