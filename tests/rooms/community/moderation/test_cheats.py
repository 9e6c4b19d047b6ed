import pytest

from rooms.community.moderation import cheats
from tests.support.accounts import code_of
from tests.support.api import Table
from tests.support.moderation import Moderator, appoint, notices, report
from tests.support.ranked import BLITZ, assert_tallies_match_ratings, rated_game, rating, seek

HISTORY = "/users/alice/ratings/bagh-chal/history"
pytestmark = pytest.mark.usefixtures("time")


@pytest.fixture
def moderator(time, api):
    return Moderator(appoint(api.register("meera")))


def ranked(api):
    return {each["user"]["username"] for each in api.get("/leaderboards/bagh-chal")["results"]}


def test_recent_losses_are_given_back_once_and_undoing_keeps_them(time, api, alice, bob):
    rated_game(alice, bob, loser=alice)
    time.advance(days=31)
    lost = [rated_game(alice, bob, loser=alice) for _ in range(2)]
    rated_game(alice, bob, loser=bob)
    points = -sum(game["ratings"]["goat"]["change"] for game in lost)
    before, cheating = rating(alice), report(alice, bob, "cheating")
    moderator = Moderator(appoint(api.register("meera")))

    moderator.act(cheating, "mark_cheat")
    assert ranked(api) == {"alice"}
    moderator.undo()
    assert ranked(api) == {"alice", "bob"}
    seek(bob, rated=True)
    moderator.act(cheating, "mark_cheat")

    after, lines = rating(alice), api.get(HISTORY)["results"]
    assert after["rating"] == before["rating"] + points == lines[0]["rating"]
    assert (after["games"], after["record"]) == (before["games"], before["record"])
    assert [line["refund"] for line in lines] == [True] * 2 + [False] * 4
    assert {line["game_id"] for line in lines[:2]} == {game["id"] for game in lost}
    assert [notice["points"] for notice in notices(alice, "rating_refund")] == [points]
    assert_tallies_match_ratings()


def test_a_cheat_is_out_of_rated_play_and_tournaments(api, moderator, alice, bob):
    running, waiting = Table(alice, bob, rated=True), seek(bob, rated=True)
    running.play("c3", "a1-a2")
    entered, other = (
        f"/tournaments/{alice.post('/tournaments', name='Cup', format='swiss', clock=BLITZ)['id']}"
        for _ in range(2)
    )
    bob.post(f"{entered}/join")

    moderator.act(report(alice, bob, "cheating"), "mark_cheat")

    assert running.game["status"] == "aborted"
    assert bob.get(f"/seeks/{waiting['id']}")["status"] == "cancelled"
    assert api.get(entered)["players"] == 0
    room = alice.post("/rooms", rated=True)
    for path, body in {
        "/seeks": {"rated": True, "clock": BLITZ},
        "/rooms": {"rated": True},
        "/challenges": {"rated": True, "username": "alice"},
        f"/rooms/{room['id']}/join": {},
        f"{other}/join": {},
        "/tournaments": {"name": "Mine", "format": "swiss", "clock": BLITZ, "rated": True},
    }.items():
        assert code_of(bob, path, **body) == "forbidden", path
    assert Table(alice, bob).game["status"] == "active"


def test_the_sweeper_finishes_a_mark_that_was_cut_short(time, moderator, alice, bob, monkeypatch):
    rated_game(alice, bob, loser=alice)
    with monkeypatch.context() as killed:
        killed.setattr(cheats, "_follow_up", lambda *_: None)
        moderator.act(report(alice, bob, "cheating"), "mark_cheat")
    assert rating(alice)["rating"] < 1500

    time.sweep(minutes=1)

    assert rating(alice)["rating"] == 1500
