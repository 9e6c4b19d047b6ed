import pytest

from tests.support.api import Table
from tests.support.ranked import (
    BLITZ,
    DAILY,
    block,
    challenge,
    close_account,
    exported,
    update_account,
)


def news(player):
    events = player.get("/me/events", after=0)["results"]
    return [(e["direction"], e["status"]) for e in events if e["type"] == "challenge"]


def refusal(player, other, **terms):
    return player.refused("POST", "/challenges", {"username": other.username, **terms})


def test_an_accepted_challenge_starts_a_game_on_its_terms_and_both_are_told(alice, bob):
    path = challenge(alice, bob, side="tiger", clock=BLITZ, rated=True, ruleset="aadu-puli")
    assert bob.get("/challenges", direction="incoming")["results"] == [bob.get(path)]
    assert bob.get("/challenges", direction="outgoing")["results"] == []

    accepted = bob.post(f"{path}/accept")

    game = alice.get(f"/games/{alice.get(path)['game_id']}")
    assert (game["players"]["tiger"]["id"], game["players"]["goat"]["id"]) == (alice.id, bob.id)
    assert (game["rated"], game["ruleset"], game["clock"]["goat_ms"]) == (
        True,
        "aadu-puli",
        300_000,
    )
    assert news(alice) == [("outgoing", "pending"), ("outgoing", "accepted")]
    assert news(bob) == [("incoming", "pending"), ("incoming", "accepted")]
    assert bob.post(f"{path}/accept") == accepted
    assert alice.refused("DELETE", path, expect=409)["game_id"] == game["id"]
    assert exported(bob, "challenges") == [accepted]


def test_a_private_challenge_makes_a_private_game(api, alice, bob):
    game_id = bob.post(f"{challenge(alice, bob, private=True)}/accept")["game_id"]

    api.refused("GET", f"/games/{game_id}", expect=404)


def test_a_declined_challenge_says_why_and_cannot_be_accepted(alice, bob):
    path = challenge(alice, bob)

    bob.post(f"{path}/decline", reason="later")

    assert (alice.get(path)["status"], alice.get(path)["decline_reason"]) == ("declined", "later")
    assert bob.refused("POST", f"{path}/accept")["code"] == "challenge_closed"


def test_a_cancelled_challenge_leaves_the_list(alice, bob):
    alice.delete(challenge(alice, bob))

    assert bob.get("/challenges")["results"] == []
    assert news(bob)[-1] == ("incoming", "cancelled")


def test_each_user_has_their_own_part_and_a_stranger_none(api, alice, bob):
    path, stranger = challenge(alice, bob), api.guest()

    alice.refused("POST", f"{path}/accept", expect=403)
    alice.refused("POST", f"{path}/decline", expect=403)
    bob.refused("DELETE", path, expect=403)
    stranger.refused("GET", path, expect=404)
    stranger.refused("POST", f"{path}/accept", expect=404)


@pytest.mark.parametrize(("clock", "minutes"), [(BLITZ, 5), (DAILY, 4320), (None, 4320)])
def test_a_challenge_expires_and_is_later_forgotten(alice, bob, time, clock, minutes):
    path = challenge(alice, bob, clock=clock)
    time.sweep(minutes=minutes - 1)
    assert alice.get(path)["status"] == "pending"

    time.sweep(minutes=1)

    assert news(alice)[-1] == ("outgoing", "expired")
    time.sweep(days=8)
    alice.refused("GET", path, expect=404)


def test_a_challenge_whose_time_is_up_is_over_before_any_sweep(api, alice, bob, time):
    carol = api.register()
    path = challenge(alice, bob, clock=BLITZ)
    challenge(alice, carol, clock=BLITZ)
    time.advance(minutes=5)

    assert "expired" in bob.refused("POST", f"{path}/accept", expect=409)["detail"]
    assert alice.get(path)["status"] == "expired"
    assert alice.get(challenge(alice, carol))["status"] == "pending"


def test_two_users_have_one_pending_challenge_between_them(alice, bob):
    path = challenge(alice, bob)

    for problem in (refusal(alice, bob), refusal(bob, alice)):
        assert f"/challenges/{problem['challenge_id']}" == path


def test_impossible_challenges_say_why(api, alice, bob):
    guest = api.guest()

    assert "yourself" in refusal(alice, alice)["detail"]
    assert "guest" in refusal(alice, guest, rated=True)["detail"]
    assert "public" in refusal(alice, bob, rated=True, private=True)["detail"]
    assert refusal(guest, alice, rated=True)["code"] == "account_required"
    alice.refused("POST", "/challenges", {"username": "nobody"}, expect=404)
    alice.refused("POST", "/challenges", {"username": "a\x00b"}, expect=400)
    assert "closed" in refusal(alice, update_account(bob, is_active=False))["detail"]


def test_a_person_is_not_pulled_out_of_one_live_game_into_another(api, alice, bob):
    carol = api.guest()
    path, incoming = challenge(alice, bob, clock=BLITZ), challenge(carol, alice, clock=BLITZ)
    table = Table(alice, api.guest(), clock=BLITZ)

    assert alice.refused("POST", f"{incoming}/accept")["code"] == "already_playing"
    assert bob.refused("POST", f"{path}/accept")["code"] == "challenger_busy"

    alice.post(f"{table.path}/resign")
    assert bob.post(f"{path}/accept")["status"] == "accepted"


def test_a_bot_is_labelled_and_plays_many_at_once(api, alice, bob):
    bot = update_account(api.register(), is_bot=True)

    first = bot.post(f"{challenge(alice, bot, clock=BLITZ, rated=True)}/accept")
    second = bob.post(f"{challenge(bot, bob, clock=BLITZ)}/accept")

    assert first["challenged"]["is_bot"]
    assert second["challenger"]["is_bot"]
    assert len(bot.get("/me/games", status="active")["results"]) == 2


def test_a_block_cancels_the_challenge_and_bars_new_ones_both_ways(alice, bob):
    path = challenge(alice, bob)

    block(bob, alice)

    assert alice.get(path)["status"] == "cancelled"
    assert refusal(alice, bob)["code"] == refusal(bob, alice)["code"] == "forbidden"


def test_closing_an_account_cancels_challenges_from_it_and_to_it(api, alice, bob):
    carol = api.register()
    challenge(alice, bob)
    challenge(carol, alice)

    close_account(alice)

    assert news(bob)[-1] == ("incoming", "cancelled")
    assert news(carol)[-1] == ("outgoing", "cancelled")


def test_one_person_cannot_be_flooded(api, alice, bob, limits):
    for _ in range(10):
        alice.delete(challenge(alice, bob))

    assert refusal(alice, bob)["code"] == "rate_limited"
    assert alice.get(challenge(alice, api.guest()))["status"] == "pending"
