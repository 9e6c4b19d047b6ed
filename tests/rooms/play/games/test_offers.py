import pytest
from django.contrib.auth import get_user_model

from tests.support.api import Table

TEN_PLIES = ["b1", "a2-a3", "c1", "a3-a4", "d1", "a4-a3", "c2", "e5-e4", "c5", "e4-e5"]


def code(player, path, **body):
    return player.refused("POST", path, body)["code"]


@pytest.mark.parametrize("answer", ["accept", "offer"])
def test_a_draw_needs_both_players(table, answer):
    assert table.goat.post(f"{table.path}/draw")["offers"]["draw"] == "goat"
    assert code(table.goat, f"{table.path}/draw", action="accept") == "no_offer"

    game = table.tiger.post(f"{table.path}/draw", action=answer)

    assert (game["result"], game["offers"]["draw"]) == (
        {"winner": None, "reason": "agreement"},
        None,
    )


def test_a_draw_offer_outlives_my_own_move_but_not_the_reply(table):
    table.goat.post(f"{table.path}/draw")

    assert table.play("c3")["offers"]["draw"] == "goat"
    assert table.play("a1-a2")["offers"]["draw"] is None
    assert code(table.tiger, f"{table.path}/draw", action="accept") == "no_offer"


@pytest.mark.parametrize("kind", ["draw", "takeback"])
@pytest.mark.parametrize("ended_by", ["goat", "tiger"])
def test_an_offer_that_came_to_nothing_waits_ten_plies(table, kind, ended_by):
    table.play("c3", "a1-a2")
    offered = table.goat.post(f"{table.path}/{kind}")
    assert table.goat.post(f"{table.path}/{kind}") == offered
    getattr(table, ended_by).post(f"{table.path}/{kind}", action="decline")

    table.play(*TEN_PLIES[:-1])
    assert code(table.goat, f"{table.path}/{kind}") == "offer_too_soon"
    table.play(TEN_PLIES[-1])
    assert table.goat.post(f"{table.path}/{kind}")["offers"][kind] == "goat"


def test_a_takeback_undoes_the_askers_move_and_the_reply_and_the_log_only_grows(table):
    before = table.play("c3", "a1-a2")
    table.play("b2", "a2xc2")
    log = table.goat.get(f"{table.path}/events")["results"]
    table.goat.post(f"{table.path}/takeback")

    game = table.tiger.post(f"{table.path}/takeback", action="accept")

    assert (game["position"], game["moves"], game["revision"]) == (
        before["position"],
        before["moves"],
        5,
    )
    assert len(table.goat.get(f"{table.path}/moves")["results"]) == 2
    assert table.goat.get(f"{table.path}/events")["results"][: len(log)] == log
    assert table.play("b1")["ply"] == 3


def test_a_takeback_restores_the_count_of_repetitions(alice):
    start = {"ruleset": "bagh-chal", "position": "GG1TG/GT1GG/GG1GG/GGGTG/GGGT1 g 0 3"}
    shuffle = ["b1-c1", "b2-c2", "c1-b1", "c2-b2"]
    game = alice.play(alice.post("/games", opponent="local", **start), *shuffle, *shuffle[:3])

    assert alice.post(f"/games/{game['id']}/takeback")["ply"] == 6
    assert alice.play(game, *shuffle[2:])["result"]["reason"] == "repetition"


def test_against_the_ai_a_takeback_is_immediate_and_its_pending_answer_is_dropped(alice, ai):
    game = alice.play(alice.post("/games", opponent="ai", ruleset="bagh-chal", ai_level=1), "c3")
    path = f"/games/{game['id']}"

    alice.post(f"{path}/takeback")
    ai.work()

    assert alice.get(path)["moves"] == []
    assert code(alice, f"{path}/takeback") == code(alice, f"{path}/draw") == "offer_not_allowed"


def test_a_rated_game_has_no_takebacks(alice, bob):
    table = Table(alice, bob, rated=True, clock={"initial_seconds": 300})
    table.play("c3")

    assert code(alice, f"{table.path}/takeback") == "offer_not_allowed"


def test_a_rematch_swaps_sides_and_keeps_the_terms(alice, bob):
    table = Table(alice, bob, private=True, clock={"initial_seconds": 60, "increment_seconds": 1})
    assert code(alice, f"{table.path}/rematch") == "game_not_over"
    alice.post(f"{table.path}/resign")
    assert alice.post(f"{table.path}/rematch")["rematch_id"] is None

    rematch = alice.get(f"/games/{bob.post(f'{table.path}/rematch')['rematch_id']}")

    assert (rematch["players"]["goat"]["id"], rematch["players"]["tiger"]["id"]) == (
        bob.id,
        alice.id,
    )
    assert (rematch["private"], rematch["ruleset"], rematch["clock"]["goat_ms"]) == (
        True,
        "bagh-chal",
        60_000,
    )


def test_a_declined_rematch_is_not_offered_again(table):
    table.goat.post(f"{table.path}/resign")
    table.goat.post(f"{table.path}/rematch")
    table.tiger.post(f"{table.path}/rematch", action="decline")

    assert code(table.goat, f"{table.path}/rematch") == "offer_too_soon"


def test_the_ai_always_grants_a_rematch(alice):
    path = f"/games/{alice.post('/games', opponent='ai', ai_level=2)['id']}"
    alice.post(f"{path}/resign")

    rematch = alice.get(f"/games/{alice.post(f'{path}/rematch')['rematch_id']}")

    assert rematch["players"]["goat"] == {"type": "ai", "ai_level": 2}


def test_a_game_can_be_aborted_only_until_both_have_moved(alice, bob):
    early, late = Table(alice, bob), Table(alice, bob)
    early.play("c3")
    late.play("c3", "a1-a2")

    assert bob.post(f"{early.path}/abort")["status"] == "aborted"
    assert code(bob, f"{late.path}/abort") == "too_late_to_abort"


def test_a_rematch_offer_to_a_closed_account_can_be_withdrawn(table):
    table.goat.post(f"{table.path}/resign")
    table.goat.post(f"{table.path}/rematch")
    get_user_model().objects.filter(pk=table.tiger.id).update(is_active=False)

    game = table.goat.post(f"{table.path}/rematch", action="decline")

    assert game["offers"]["rematch"] is None
