from dataclasses import replace
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from engine import BAGH_CHAL, GOAT, TIGER, Position
from rooms.competition.ratings.eligibility import require_rated_terms
from rooms.competition.ratings.models import SideAdvantage
from rooms.competition.ratings.services import QUICK_PLIES
from rooms.core.problems import AccountRequired, InvalidRequest
from rooms.play.games import selectors
from rooms.play.games.models import Game
from rooms.play.games.starting import Ai, start_game
from rooms.play.games.terms import GameTerms
from tests.support.api import Table
from tests.support.ranked import BLITZ, account, exported, give_rating, rated_game, rating

UNPLAYED = {"rating": 1500, "deviation": 500, "games": 0, "provisional": True}


def changes(game):
    return [game["ratings"][side]["change"] for side in ("goat", "tiger")]


def history(player, **query):
    return player.get(f"/users/{player.username}/ratings/bagh-chal/history", **query)


def test_a_running_game_shows_both_ratings(alice, bob):
    give_rating(alice, 1720)

    assert Table(alice, bob, rated=True).game["ratings"] == {
        "goat": {"rating": 1720, "provisional": False, "change": None},
        "tiger": {"rating": 1500, "provisional": True, "change": None},
    }


def test_a_result_moves_both_ratings_of_that_ruleset_alone(alice, bob):
    game = rated_game(alice, bob, loser=bob)

    gain, loss = changes(game)
    assert gain == -loss > 100
    assert (rating(alice)["rating"], rating(bob)["rating"]) == (1500 + gain, 1500 + loss)
    assert alice.get("/me")["ratings"]["bagh-chal"]["games"] == 1
    assert alice.get("/me")["ratings"]["aadu-puli"] == UNPLAYED
    last_event = alice.get(f"/games/{game['id']}/events", after=0)["results"][-1]
    assert last_event["ratings"] == game["ratings"]


def test_a_fallen_flag_is_rated(alice, bob, time):
    table = Table(alice, bob, rated=True, clock=BLITZ)
    table.play("c3", "a1-b1")

    time.sweep(400)

    assert table.game["result"] == {"winner": "tiger", "reason": "timeout"}
    assert rating(bob)["rating"] > 1500


def test_the_record_is_kept_by_side_and_the_history_newest_first(alice, bob):
    won = rated_game(alice, bob, loser=bob)
    lost = rated_game(bob, alice, loser=alice)
    drawn = Table(alice, bob, rated=True)
    drawn.play("c3", "a1-b1")
    alice.post(f"{drawn.path}/draw", action="offer")
    bob.post(f"{drawn.path}/draw", action="accept")

    assert rating(alice)["record"] == {
        "goat": {"wins": 1, "draws": 1, "losses": 0},
        "tiger": {"wins": 0, "draws": 0, "losses": 1},
    }
    first = history(alice, limit=2)
    entries = first["results"] + alice.get(first["next"])["results"]
    assert [(each["game_id"], each["outcome"]) for each in entries] == [
        (drawn.id, "draw"),
        (lost["id"], "loss"),
        (won["id"], "win"),
    ]
    assert 1500 + sum(each["change"] for each in entries) == rating(alice)["rating"]
    assert exported(alice, "ratings")["bagh-chal"]["history"] == entries[::-1]


def test_a_win_on_the_easier_side_earns_less(alice, bob, time):
    SideAdvantage.objects.create(pk="bagh-chal", goat_advantage=200, games=9, fitted_at=time.now)
    give_rating(alice, 1500, deviation=100)
    give_rating(bob, 1500, deviation=100)

    as_goat, _ = changes(rated_game(alice, bob, loser=bob))
    _, as_tiger = changes(rated_game(bob, alice, loser=bob))

    assert 0 < as_goat < as_tiger / 2


def test_aborted_and_unrated_games_change_nothing(alice, bob):
    aborted = bob.post(f"{Table(alice, bob, rated=True).path}/abort")
    unrated = bob.post(f"{Table(alice, bob).path}/resign")

    assert changes(aborted) == [None, None]
    assert unrated["ratings"] is None
    assert alice.get("/me")["ratings"]["bagh-chal"] == UNPLAYED
    assert alice.get("/leaderboards/bagh-chal")["results"] == []


def test_no_way_of_starting_rates_a_guest_the_ai_a_local_game_or_a_custom_position(
    api, alice, bob, time
):
    def start(tiger, **terms):
        players = {GOAT: account(alice), TIGER: tiger}
        start_game(
            players=players,
            terms=GameTerms(BAGH_CHAL, rated=True, **terms),
            asker=None,
            now=time.now,
        )

    with pytest.raises(AccountRequired):
        start(account(api.guest()))
    for tiger in (Ai(1), account(alice)):
        with pytest.raises(InvalidRequest, match="between two accounts"):
            start(tiger)
    with pytest.raises(InvalidRequest, match="usual start"):
        start(account(bob), position=Position.start(BAGH_CHAL).play("c3"))
    assert not Game.objects.exists()


def test_a_handicap_ruleset_is_never_rated():
    with pytest.raises(InvalidRequest, match="Only these are rated"):
        require_rated_terms(
            GameTerms(replace(BAGH_CHAL, id="handicap", goats=18), rated=True), None
        )


def test_a_fourth_quick_game_in_a_week_between_two_accounts_does_not_count(api, alice, bob, time):
    for goat, tiger in [(alice, bob), (bob, alice), (alice, bob)]:
        assert None not in changes(rated_game(goat, tiger, loser=bob))
    before = rating(alice)

    uncounted = rated_game(bob, alice, loser=bob)
    assert changes(uncounted) == [None, None]
    events = alice.get(f"/games/{uncounted['id']}/events")["results"]
    assert [event["unrated_reason"] for event in events] == [None, "too_many_quick_games"]
    assert rating(alice) == before

    carol = api.register()
    assert None not in changes(rated_game(alice, carol, loser=carol))
    long = Table(alice, bob, rated=True)
    Game.objects.filter(pk=long.id).update(ply=QUICK_PLIES)
    assert None not in changes(bob.post(f"{long.path}/resign"))
    time.advance(days=7)
    assert None not in changes(rated_game(alice, bob, loser=bob))


def test_deleting_a_user_leaves_the_opponents_rating_and_history(alice, bob):
    game = rated_game(alice, bob, loser=alice)
    before, entries = rating(alice), history(alice)

    account(bob).delete()

    assert before["rank"] == 2
    assert rating(alice)["rank"] == 1
    assert rating(alice)["rating"] == before["rating"]
    assert history(alice) == entries
    assert alice.get(f"/games/{game['id']}")["ratings"] == game["ratings"]


def test_a_game_whose_player_was_deleted_ends_without_counting(alice, bob):
    table = Table(alice, bob, rated=True)
    account(bob).delete()

    assert changes(alice.post(f"{table.path}/resign")) == [None, None]


def test_a_game_that_ends_while_its_log_is_read_ends_with_its_reason(alice, bob, monkeypatch):
    for _ in range(3):
        rated_game(alice, bob, loser=bob)
    table, find_game = Table(alice, bob, rated=True), selectors.find_game

    def find_and_end(game_id):
        game = find_game(game_id)
        monkeypatch.setattr(selectors, "find_game", find_game)
        bob.post(f"{table.path}/resign")
        return game

    game_id = table.game["id"]
    monkeypatch.setattr(selectors, "find_game", find_and_end)
    heard = selectors.GAME_LOG.read(game_id, 0)
    heard += selectors.GAME_LOG.read(game_id, heard[-1]["id"])

    assert [event["unrated_reason"] for event in heard] == [None, "too_many_quick_games"]


def test_games_that_an_earlier_version_did_not_count_get_their_reason(alice, bob):
    games = [rated_game(alice, bob, loser=bob)["id"] for _ in range(4)]
    Game.objects.update(unrated_reason="")

    migration = import_module("rooms.play.games.migrations.0004_unrated_reason")
    migration.explain_uncounted_games(apps, connection.schema_editor())

    reasons = [alice.get(f"/games/{game_id}")["unrated_reason"] for game_id in games]
    assert reasons == [None, None, None, "too_many_quick_games"]
