from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from engine import AADU_PULI, BAGH_CHAL, SHER_BAKAR
from engine.records import Record, write_record
from rooms.play.rulesets import services
from rooms.play.rulesets.models import HouseRules, KeptRules
from rooms.play.rulesets.selectors import find_ruleset
from tests.support.api import PASSWORD, Table
from tests.support.positions import random_game
from tests.support.ranked import BLITZ, challenge
from tests.support.tournaments import Cup

NAME = '<b>"गाउँ"</b> %(x)s'
EIGHT_KILLS = AADU_PULI.to_data() | {"id": "mine", "name": NAME, "kills_to_win": 8}


@pytest.fixture(autouse=True)
def _unread():
    """Each test's database is rolled back, as no real one is."""
    yield
    find_ruleset.cache_clear()


def store(player, **changes):
    return player.ok("POST", "/rulesets", EIGHT_KILLS | changes, expect=201)


def mine(player):
    return [kept["ruleset"]["id"] for kept in player.get("/me/rulesets")["results"]]


def record_of(ruleset):
    return write_record(Record.from_game(random_game(ruleset, 1)))


def test_stored_rules_are_served_to_anyone_but_not_listed(api, alice):
    stored = store(alice)

    assert stored.items() >= (EIGHT_KILLS | {"id": stored["id"]}).items()
    assert api.get(f"/rulesets/{stored['id']}") == stored
    assert stored["id"] not in [each["id"] for each in api.get("/rulesets")["results"]]
    assert api.refused("GET", f"/rulesets/house-{'0' * 20}")["code"] == "not_found"


def test_the_same_rules_get_the_same_id_and_keep_their_first_name(alice, bob):
    stored = store(alice)

    assert store(bob, id="other", name="Other") == store(alice) == stored
    assert mine(alice) == mine(bob) == [stored["id"]]


def test_published_rules_are_not_stored_again(alice):
    assert store(alice, kills_to_win=5)["id"] == "aadu-puli"
    assert not HouseRules.objects.exists()


def test_a_users_name_for_rules_is_never_translated(alice):
    path = f"/rulesets/{store(alice, name='Fence')['id']}"

    assert alice.ok("GET", path, headers={"Accept-Language": "ne"})["name"] == "Fence"
    assert store(alice, name=None, kills_to_win=9)["name"] == "House rules"


@pytest.mark.parametrize(
    ("changes", "status", "reason"),
    [
        ({"goats": "15"}, 400, "goats: Must be a whole number"),
        ({"kills_to_win": None}, 400, "kills_to_win"),
        ({"name": "two\nlines"}, 400, "name: Must be one line"),
        ({"points": [{"name": "a1", "x": True, "y": 0}]}, 400, "points.0.x"),
        ({"points": [{"name": "a1", "x": 10**400, "y": 0}]}, 400, ""),
        ({"lines": [{"points": ["a1", "b2"]}] * 65}, 400, "no more than 64"),
        ({"lines": [None]}, 400, "lines.0"),
        ({"start_goats": {"a2": 0}}, 400, "start_goats.a2"),
        ({"start_goats": {"z9": 2}}, 422, "'z9', which is not a point"),
        ({"goats": 21}, 422, "no room for 21 goats"),
        ({"lines": []}, 422, "No path of lines"),
        ({"goats": 20, "opening_goats": 20}, 422, "over at the start"),
    ],
)
def test_bad_rules_are_refused_with_the_reason(api, changes, status, reason):
    problem = api.guest().refused("POST", "/rulesets", EIGHT_KILLS | changes, expect=status)

    assert reason in problem["detail"]
    assert not HouseRules.objects.exists()


def test_the_ai_plays_and_analyses_stacks_and_chains_of_a_house(alice, ai):
    id = alice.post("/rulesets", **SHER_BAKAR.to_data() | {"kills_to_win": 3})["id"]
    game = alice.post("/games", opponent="ai", ruleset=id, side="tiger", ai_level=2)
    asked = alice.post("/analyses", ruleset=id, position=game["position"], time_ms=10)
    ai.work()

    assert alice.get(f"/games/{game['id']}")["ply"] == 1
    assert alice.get(f"/analyses/{asked['id']}")["status"] == "done"


def test_a_room_plays_to_the_houses_own_end(alice, bob):
    table = Table(alice, bob, ruleset=store(alice, kills_to_win=1)["id"])

    assert table.play("b2", "c2xa2")["result"] == {"winner": "tiger", "reason": "goats_killed"}
    alice.request("GET", f"{table.path}/picture.svg", expect=200)


def test_challenges_and_tournaments_take_them_unrated(alice, bob, time):
    id = store(alice)["id"]
    accepted = bob.post(f"{challenge(alice, bob, ruleset=id)}/accept")
    [paired] = Cup(alice, [alice, bob], time, ruleset=id).start().running

    for game in (alice.get(f"/games/{accepted['game_id']}"), paired):
        assert (game["ruleset"], game["rated"]) == (id, False)
    problem = alice.refused("POST", "/rooms", {"ruleset": id, "rated": True, "clock": BLITZ})
    assert problem["field_errors"][0]["code"] == "unrated_ruleset"


def test_a_move_takes_no_more_statements(alice, bob):
    def statements(ruleset):
        table = Table(alice, bob, ruleset=ruleset)
        game = table.game
        with CaptureQueriesContext(connection) as queries:
            alice.play(game, "a2")
        return len(queries)

    assert statements(store(alice)["id"]) == statements("aadu-puli")


@pytest.mark.parametrize(
    "ruleset",
    [BAGH_CHAL.with_purple("c1 b2 a3"), replace(SHER_BAKAR, id="ours", name=NAME, kills_to_win=4)],
)
def test_a_record_that_spells_out_its_rules_imports_and_comes_back(alice, bob, ruleset):
    [game] = alice.post("/imports", text=record_of(ruleset))["results"]
    exported = alice.request("GET", f"/games/{game['id']}/export", expect=200).text
    [again] = bob.post("/imports", text=exported)["results"]

    assert mine(alice) == mine(bob) == [game["ruleset"]]
    assert bob.post("/rulesets", **ruleset.to_data())["id"] == game["ruleset"]
    assert again["moves"] == game["moves"] != []


def test_an_import_with_rules_beyond_the_limits_stores_nothing(alice):
    good = BAGH_CHAL.with_purple("c1 b2 a3")
    text = f"{record_of(good)}\n{record_of(replace(good, no_progress_plies=999))}"
    problem = alice.refused("POST", "/imports", {"text": text})

    assert problem["code"] == "unpublished_ruleset"
    assert "Game 2" in problem["detail"]
    assert "at most 300" in problem["detail"]
    assert not HouseRules.objects.exists()


def test_a_full_list_takes_more_once_one_is_removed(alice, limits):
    most = services.KEPT_RULESETS.limit
    first, *_ = [store(alice, no_progress_plies=plies)["id"] for plies in range(1, most + 1)]

    assert alice.refused("POST", "/rulesets", EIGHT_KILLS)["limit"] == "rulesets"
    assert store(alice, no_progress_plies=1)["id"] == first
    alice.delete(f"/me/rulesets/{first}")
    store(alice)
    assert alice.post("/games", opponent="local", ruleset=first)["ruleset"] == first


def test_rules_are_exported_with_their_maker_and_outlive_them_without_their_name(alice, bob):
    stored = store(alice)

    assert [kept["ruleset"] for kept in alice.get("/me/export")["rulesets"]] == [stored]
    alice.post("/me/delete", password=PASSWORD)
    assert bob.get(f"/rulesets/{stored['id']}") == stored | {"name": "House rules"}
    assert not KeptRules.objects.exists()


def test_rules_keep_their_name_when_someone_who_only_stored_them_again_leaves(alice, bob):
    stored = store(alice)
    store(bob, name="Bob's")

    bob.post("/me/delete", password=PASSWORD)

    assert alice.get(f"/rulesets/{stored['id']}")["name"] == NAME
