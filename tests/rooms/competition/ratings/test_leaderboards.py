import pytest

from tests.support.ranked import (
    assert_tallies_match_ratings,
    close_account,
    give_rating,
    rated_game,
    rating,
    update_account,
)


def board(api, **query):
    page = api.get("/leaderboards/bagh-chal", **query)
    entries = page["results"]
    while page["next"]:
        page = api.get(page["next"])
        entries += page["results"]
    return [(entry["rank"], entry["user"]["username"]) for entry in entries]


def test_a_new_sites_first_game_fills_its_leaderboard_with_players_marked_provisional(alice, bob):
    rated_game(alice, bob, loser=alice)

    entries = alice.get("/leaderboards/bagh-chal")["results"]

    assert [(e["rank"], e["user"]["id"], e["provisional"]) for e in entries] == [
        (1, bob.id, True),
        (2, alice.id, True),
    ]
    summary = {"ruleset": "bagh-chal", "players": 2, "goat_advantage": 0}
    assert summary in alice.get("/leaderboards")["results"]


def test_equal_ratings_share_a_rank_however_the_pages_fall(api):
    points = [1900, 1700, 1700, 1700, 1600, 1600, 1400]
    players = [give_rating(api.register(), each) for each in points]
    expected = list(zip([1, 2, 2, 2, 5, 5, 7], [each.username for each in players], strict=True))

    for limit in (1, 2, 3, 50):
        assert board(api, limit=limit) == expected
    assert [(rating(each)["rank"], each.username) for each in players] == expected


def test_a_provisional_rating_ranks_below_every_established_one(api, alice, bob):
    give_rating(alice, 2400, deviation=110)
    give_rating(bob, 900, deviation=109)

    assert board(api) == [(1, "bob"), (2, "alice")]


def test_a_leader_who_stops_playing_drops_among_the_provisional(api, alice, bob, time):
    give_rating(alice, 2000)
    time.sweep(days=100)
    give_rating(bob, 1500)
    assert board(api) == [(1, "alice"), (2, "bob")]

    time.sweep(days=100)

    assert board(api) == [(1, "bob"), (2, "alice")]
    assert rating(alice)["provisional"]
    assert rating(alice)["deviation"] > 110
    assert_tallies_match_ratings()


def test_a_suspended_player_is_off_the_board_until_reinstated(api, alice, bob):
    give_rating(alice, 2000)
    give_rating(bob, 1500)

    update_account(alice, is_active=False)
    assert board(api) == [(1, "bob")]
    update_account(alice, is_active=True)
    assert board(api) == [(1, "alice"), (2, "bob")]
    close_account(alice)
    assert board(api) == [(1, "bob")]
    assert_tallies_match_ratings()


def test_bots_are_rated_and_labelled_on_a_board_of_their_own(api, alice, bob):
    update_account(bob, is_bot=True)

    rated_game(alice, bob, loser=alice)

    assert board(api) == []
    (entry,) = api.get("/leaderboards/bagh-chal", pool="bots")["results"]
    assert (entry["rank"], entry["user"]["id"], entry["user"]["is_bot"]) == (1, bob.id, True)


def test_someone_who_has_not_played_has_no_rank(api, alice):
    assert rating(alice)["rank"] is None
    assert api.get("/users/ALICE/ratings/bagh-chal")["rating"] == 1500


@pytest.mark.parametrize(
    ("path", "code"),
    [
        ("/leaderboards/chess", "not_found"),
        ("/leaderboards/bagh-chal?cursor=x", "invalid_request"),
        (f"/leaderboards/bagh-chal?cursor=1-{'9' * 30}", "invalid_request"),
        ("/leaderboards/bagh-chal?pool=unlisted", "invalid_request"),
        ("/leaderboards/bagh-chal/me", "token_required"),
        ("/users/nobody/ratings/bagh-chal", "not_found"),
        ("/users/alice/ratings/chess/history", "not_found"),
    ],
)
def test_a_bad_request_is_refused(api, alice, path, code):
    assert api.refused("GET", path)["code"] == code
