from functools import reduce

import pytest

from tests.support.api import Table, apply_event

BLITZ = {"initial_seconds": 60, "increment_seconds": 2}
# The tiger could jump on from a3 and from a1.
INTO_A_CHAIN = ("b2-a2", "c1xa3", "a3xa1")
TIGERS_FIRST = "2T2/G(3)1(5)1/5/1(5)1(5)1/2T2 t 0 0"


@pytest.fixture
def table(time, alice, bob):
    return Table(alice, bob, ruleset="sher-bakar", clock=BLITZ)


def times(game):
    return game["clock"]["goat_ms"], game["clock"]["tiger_ms"], game["clock"]["running"]


def test_a_ruleset_says_where_stacks_stand_and_whether_jumps_chain(api):
    def new_rules(id):
        ruleset = api.get(f"/rulesets/{id}")
        return ruleset["start_goats"], ruleset["restack_points"], ruleset["chains"]

    stacks = {"b2": 4, "d2": 5, "b4": 5, "d4": 5}
    assert new_rules("sher-bakar") == (stacks, list(stacks), True)
    assert new_rules("bagh-chal") == ({}, [], False)


def test_stacks_are_goats_on_the_board_with_a_count_above_one(table):
    game = table.play(*INTO_A_CHAIN, "a1xc3")

    assert game["stacks"] == {"d2": 5, "b4": 5, "d4": 5}
    assert (game["board"]["b2"], game["board"]["d2"], game["goats_killed"]) == ("goat", "goat", 3)


def test_the_turn_stays_with_a_tiger_until_it_stops(table, alice, bob):
    game = table.play(*INTO_A_CHAIN)
    assert (game["turn"], game["legal_moves"]) == ("tiger", ["a1xc3", "stop"])
    assert alice.refused("POST", f"{table.path}/moves", {"move": "stop"})["code"] == "not_your_turn"
    assert (
        bob.refused("POST", f"{table.path}/moves", {"move": "c5-d5"})["rule"] == "chain_under_way"
    )

    for _retry in range(2):
        game = bob.post(f"{table.path}/moves", move="stop", revision=3)

    assert (game["turn"], game["moves"]) == ("goat", [*INTO_A_CHAIN, "stop"])
    moves = alice.get(f"{table.path}/moves")["results"]
    assert [(move["side"], move["killed"]) for move in moves[1:]] == [
        ("tiger", "b2"),
        ("tiger", "a2"),
        ("tiger", None),
    ]


def test_each_ply_of_a_chain_is_announced_to_the_tigers_alone(table, alice, bob):
    table.play(*INTO_A_CHAIN, "stop")

    def turns(player):
        events = player.get("/me/events")["results"]
        return [event["ply"] for event in events if event["type"] == "your_turn"]

    assert (turns(alice), turns(bob)) == ([0, 4], [1, 2, 3])


def test_a_chain_runs_the_tigers_clock_and_earns_one_increment(table, time):
    table.play("b2-a2", "c1xa3")
    time.advance(5.2)
    assert times(table.play("a3xa1")) == (62_000, 55_000, "tiger")
    time.advance(5.2)
    assert times(table.play("stop")) == (62_000, 52_000, "goat")


def test_a_flag_falls_in_the_middle_of_a_chain(table, time):
    table.play(*INTO_A_CHAIN)

    time.sweep(61)

    assert table.game["result"] == {"winner": "goat", "reason": "timeout"}


@pytest.mark.parametrize("ending", [[], ["stop"], ["stop", "d2-e2"]])
def test_the_tigers_take_back_a_whole_chain_and_its_increment(table, alice, bob, ending):
    before = table.play("b2-a2")
    table.play(*INTO_A_CHAIN[1:], *ending)

    bob.post(f"{table.path}/takeback")
    game = alice.post(f"{table.path}/takeback")

    for field in ("moves", "position", "stacks", "legal_moves"):
        assert game[field] == before[field]
    assert times(game) == times(before)
    events = alice.get(f"{table.path}/events", after=before["last_event_id"])["results"]
    assert reduce(apply_event, events, before) == game


def test_the_goats_take_back_their_move_and_the_chain_that_answered_it(table, alice, bob):
    table.play(*INTO_A_CHAIN)

    alice.post(f"{table.path}/takeback")

    assert bob.post(f"{table.path}/takeback")["moves"] == []


def test_on_one_device_a_takeback_undoes_one_ply_of_a_chain(alice):
    game = alice.post("/games", opponent="local", ruleset="sher-bakar")
    alice.play(game, *INTO_A_CHAIN, "stop")

    assert alice.post(f"/games/{game['id']}/takeback")["legal_moves"] == ["a1xc3", "stop"]


def test_an_offer_of_a_draw_outlasts_its_makers_chain(table, alice, bob):
    table.play("b2-a2", "c1xa3")
    bob.post(f"{table.path}/draw")

    assert table.play("a3xa1", "stop")["offers"]["draw"] == "tiger"


def test_a_first_turn_that_is_a_chain_does_not_count_as_both_sides_moving(time, alice, bob):
    table = Table(alice, bob, ruleset="sher-bakar", clock=BLITZ, position=TIGERS_FIRST)

    game = table.play("c1xa3", "a3xa1", "stop")
    assert game["abort_at"]
    assert game["clock"]["running"] is None
    assert game["can_offer"] == {"goat": ["draw"], "tiger": ["draw", "takeback"]}

    game = table.play("d2-e2")
    assert (game["abort_at"], game["clock"]["running"]) == (None, "tiger")
    assert alice.refused("POST", f"{table.path}/abort")["code"] == "too_late_to_abort"


def test_stop_is_refused_outside_a_chain(table, alice):
    assert alice.refused("POST", f"{table.path}/moves", {"move": "stop"})["rule"] == "no_passing"


def test_a_hint_and_a_practice_game_go_on_from_the_middle_of_a_chain(alice, ai):
    game = alice.post("/games", opponent="local", ruleset="sher-bakar")
    path = f"/games/{alice.play(game, *INTO_A_CHAIN)['id']}"
    hint = alice.post(f"{path}/hint")
    ai.work()
    assert alice.get(f"/analyses/{hint['id']}")["best_move"] in ("a1xc3", "stop")
    alice.post(f"{path}/resign")

    practice = alice.post(f"{path}/play-on", ply=2, side="goat", ai_level=3)
    ai.work()

    assert alice.get(f"/games/{practice['id']}")["turn"] == "goat"
