from datetime import timedelta
from statistics import mean

import pytest
from django.contrib.auth import get_user_model

from benchmarks.house_ratings import errors
from engine.search.strengths import RATINGS
from rooms.matchmaking.house import open_the_house
from rooms.play.clocks.outages import beat
from rooms.play.games import ai_replies
from rooms.play.games.finishing import forfeit
from rooms.play.games.locking import locked_game
from rooms.play.games.models import Game
from rooms.play.games.starting import THINKING_GAMES
from rooms.play.inbox.models import InboxEvent
from tests.support.api import Table
from tests.support.ranked import BLITZ, DAILY, give_rating, rated_game, rating, seek

CHAL = RATINGS["bagh-chal"]


@pytest.fixture(autouse=True)
def _house(api):
    open_the_house()


def challenge(player, level=1, **terms):
    terms = {"ruleset": "bagh-chal", "clock": BLITZ, "side": "goat", **terms}
    return player.post("/challenges", username=f"ai-level-{level}", **terms)


def game_with_the_house(player, ai, **terms):
    """Its path, once both sides have moved."""
    path = f"/games/{challenge(player, **terms)['game_id']}"
    player.post(f"{path}/moves", move="c1")
    for _ in range(2):
        ai.work()
    return path


def test_there_is_one_labelled_bot_for_each_level_however_often_the_server_starts(api, alice):
    open_the_house()

    bots = api.get("/users", house="true")["results"]

    assert {bot["ai_level"]: bot["ratings"]["bagh-chal"]["rating"] for bot in bots} == CHAL
    assert all(bot["is_bot"] and bot["is_house"] for bot in bots)
    assert api.get("/users/ai-level-3")["ratings"]["aadu-puli"]["provisional"] is False
    assert [user["username"] for user in api.get("/users", bots="false")["results"]] == ["alice"]


def test_nobody_can_take_a_bots_name_or_log_in_as_one(api):
    get_user_model().objects.filter(ai_level=7).delete()
    taking = {"username": "ai-level-7", "password": "a-long-walk-to-the-well"}

    api.refused("POST", "/users", taking, expect=400)
    api.refused("POST", "/tokens", {"username": "ai-level-1", "password": "!"}, expect=401)


def test_a_bot_accepts_at_once_and_plays_several_people_with_different_seeds(alice, bob, ai):
    games = [player.get(game_with_the_house(player, ai)) for player in (alice, bob)]

    assert [(game["kind"], game["ply"]) for game in games] == [("online", 2)] * 2
    assert games[0]["players"]["tiger"]["ai_level"] == 1
    assert len(set(Game.objects.values_list("ai_seed", flat=True))) == 2
    assert not InboxEvent.objects.filter(user__is_bot=True).exists()


def test_a_bot_declines_a_ruleset_that_is_not_rated(alice):
    answer = challenge(alice, ruleset="fence")
    seeking = {"ruleset": "fence", "clock": BLITZ, "house_after_seconds": 0}

    assert (answer["status"], answer["decline_reason"]) == ("declined", "ruleset")
    assert "house_after_seconds" in alice.refused("POST", "/seeks", seeking)["errors"]


def test_a_person_in_a_live_game_gets_no_second_one_from_the_house(api, alice):
    Table(alice, api.guest(), clock=BLITZ)

    problem = alice.refused("POST", "/challenges", {"username": "ai-level-1", "clock": BLITZ})

    assert problem["code"] == "already_playing"
    assert alice.get("/challenges")["results"] == []


def test_every_game_against_the_house_moves_the_persons_rating_and_never_its_own(api, alice, ai):
    for _ in range(4):
        game = alice.post(f"{game_with_the_house(alice, ai, rated=True)}/resign")

    assert game["ratings"]["goat"]["change"] < 0
    assert game["ratings"]["tiger"] == {"rating": CHAL[1], "provisional": False, "change": None}
    assert rating(alice)["games"] == 4
    assert api.get("/users/ai-level-1/ratings/bagh-chal")["rating"] == CHAL[1]
    assert api.get("/leaderboards/bagh-chal", pool="bots")["results"] == []


def test_a_game_that_the_house_loses_on_time_is_not_rated(time, alice, ai):
    path = game_with_the_house(alice, ai, rated=True)

    with locked_game(path.removeprefix("/games/"), time.now) as change:
        forfeit(change, change.game.sides_of(alice.id)[0].opponent, "timeout")

    assert alice.get(path)["unrated_reason"] == "house_bot_timed_out"
    assert rating(alice)["games"] == 0


def test_wins_over_ones_own_bot_move_only_the_bots_rating(api, alice):
    bot = api.register(is_bot=True)

    games = [rated_game(alice, bot, loser=bot) for _ in range(4)]

    assert [game["ratings"]["goat"]["change"] for game in games] == [None] * 4
    assert (rating(alice)["games"], rating(bot)["games"]) == (0, 3)
    assert api.get("/leaderboards/bagh-chal")["results"] == []


def test_a_lone_bot_gets_a_rating_from_the_house(api):
    bot = api.register(is_bot=True)

    bot.post(f"/games/{seek(bot, rated=True, house_after_seconds=0)['game_id']}/resign")

    assert (rating(bot)["games"], rating(bot)["rank"]) == (1, 1)


def test_the_nearest_bot_takes_a_seek_once_its_time_has_come(time, alice):
    path = f"/seeks/{seek(give_rating(alice, CHAL[5] + 20), house_after_seconds=10)['id']}"
    time.sweep(9)
    assert alice.get(path)["status"] == "waiting"

    time.sweep(1)

    players = alice.get(f"/games/{alice.get(path)['game_id']}")["players"].values()
    assert {player["username"] for player in players} == {"alice", "ai-level-5"}


def test_a_person_comes_before_the_house_and_a_blocked_bot_never(time, alice, bob):
    seek(alice, clock=DAILY, house_after_seconds=5)
    with_a_person = seek(bob, clock=DAILY, house_after_seconds=0)["game_id"]
    alice.ok("PUT", "/me/blocks/ai-level-3")
    with_a_bot = seek(alice, side="goat", house_after_seconds=0)["game_id"]

    assert Game.objects.get(pk=with_a_person).ai_level is None
    assert Game.objects.get(pk=with_a_bot).ai_level == 2


def test_a_seek_waits_while_the_house_is_thinking_in_too_many_of_my_games(time, alice, ai, limits):
    terms = {"clock": DAILY, "side": "tiger", "house_after_seconds": 0}
    for _ in range(THINKING_GAMES.limit):
        seek(alice, **terms)

    one_more = seek(alice, **terms)

    assert one_more["status"] == "waiting"
    ai.work()
    time.sweep(1)
    assert alice.get(f"/seeks/{one_more['id']}")["status"] == "matched"


def test_a_seek_that_did_not_ask_for_the_house_waits(time, alice):
    path = f"/seeks/{seek(alice, clock=DAILY)['id']}"

    time.sweep(days=1)

    assert alice.get(path)["status"] == "waiting"


def test_a_bot_stays_present_and_answers_every_offer(time, alice, ai):
    path = game_with_the_house(alice, ai)
    time.sweep(timedelta(minutes=1).seconds)

    assert alice.get(path)["presence"]["tiger"]["present"]
    assert alice.refused("POST", f"{path}/draw")["code"] == "offer_not_allowed"
    assert alice.post(f"{path}/takeback")["ply"] == 0
    alice.post(f"{path}/resign")
    again = alice.get(f"/games/{alice.post(f'{path}/rematch')['rematch_id']}")
    assert (again["kind"], again["players"]["goat"]["username"]) == ("online", "ai-level-1")


def test_switched_off_they_start_nothing_and_finish_what_they_began(api, alice, bob, ai, settings):
    path = game_with_the_house(alice, ai)
    settings.HOUSE_BOTS = False

    assert bob.refused("POST", "/challenges", {"username": "ai-level-1"})["code"] == "forbidden"
    assert seek(bob, house_after_seconds=0)["house_at"] is None
    assert api.get("/users", bots="true")["results"] == []
    alice.post(f"{path}/moves", move=alice.get(path)["legal_moves"][0])
    ai.work()
    assert alice.get(path)["ply"] == 4


def test_a_live_game_that_the_ai_service_leaves_waiting_is_aborted(time, alice, ai):
    path = game_with_the_house(alice, ai, rated=True)
    alice.post(f"{path}/moves", move=alice.get(path)["legal_moves"][0])
    time.sweep(10)
    time.sweep(minutes=4)
    assert (alice.get(path)["status"], alice.get(path)["ai_unavailable"]) == ("active", True)

    time.sweep(minutes=2)

    assert (alice.get(path)["status"], rating(alice)["games"]) == ("aborted", 0)


@pytest.fixture
def waiting(time, alice, ai):
    """The path of a rated game in which the bot's move is overdue."""
    path = game_with_the_house(alice, ai, rated=True)
    alice.post(f"{path}/moves", move=alice.get(path)["legal_moves"][0])
    time.sweep(10)
    return path


def test_it_is_aborted_too_if_the_last_worker_failed_at_the_move(time, alice, ai, waiting):
    ai_replies.ai_move({"error": "Its process died."}, **ai.jobs[-1].reply_to)

    for _ in range(6):
        time.sweep(minutes=1)

    assert alice.get(waiting)["status"] == "aborted"


def test_the_wait_for_the_ai_service_begins_again_after_an_outage(time, alice, waiting):
    beat(time.now)

    time.sweep(hours=1)
    assert alice.get(waiting)["status"] == "active"

    for _ in range(101):
        time.advance(3)
        beat(time.now)
    time.sweep()
    assert alice.get(waiting)["status"] == "aborted"


def test_a_resignation_just_before_that_abort_stands(time, alice, waiting, monkeypatch):
    def resigned_first(*args):
        alice.post(f"{waiting}/resign")
        return locked_game(*args)

    monkeypatch.setattr(ai_replies, "locked_game", resigned_first)

    time.sweep(minutes=6)

    assert (alice.get(waiting)["status"], rating(alice)["games"]) == ("finished", 1)


def test_a_real_server_has_them_with_no_set_up(sites):
    me = sites[0].register()
    path = f"/games/{challenge(me, level=2, side='tiger', rated=True)['game_id']}"

    [reply] = me.get(f"{path}/events", after=1, wait_seconds=50)["results"][:1]

    assert (reply["type"], reply["side"]) == ("move", "goat")


@pytest.mark.parametrize("strength", [1100, 2000])
def test_thirty_games_place_most_players_within_a_hundred_points(strength):
    found = errors(strength, "bagh-chal", draws=0, players=100)

    assert abs(mean(found)) < 30
    assert mean(abs(error) <= 100 for error in found) > 0.75
