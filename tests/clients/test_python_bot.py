import asyncio
import threading
from contextlib import contextmanager

import pytest

from baghbakri_client import Bot, problems
from tests.clients.proxy import BROKEN, FULL, TOO_SOON
from tests.examples.programs import after_opponent, challenge
from tests.support.api import Table
from tests.support.processes import eventually

CLOCK = {"initial_seconds": 611, "increment_seconds": 7}


def first_move(game):
    return game["legal_moves"][0]


@contextmanager
def online(account, choose_move=first_move, url=None, **rules):
    bot, loop = (
        Bot(choose_move, url or account.url, account.token, **rules),
        asyncio.new_event_loop(),
    )
    playing = loop.create_task(bot.play())
    thread = threading.Thread(target=loop.run_until_complete, args=[asyncio.wait([playing])])
    thread.start()
    try:
        yield playing
    finally:
        loop.call_soon_threadsafe(playing.cancel)
        thread.join()
        loop.close()


@pytest.fixture
def account(site):
    return site.register(is_bot=True)


def test_it_accepts_by_its_rule_while_it_has_room(site, account):
    def accepts(challenge):
        return {"bagh-chal": True, "aadu-puli": "ruleset"}.get(challenge["ruleset"], False)

    with online(account, accepts=accepts, max_games=1):
        asked = ("aadu-puli", "bagh-bakri", "bagh-chal", "bagh-chal")
        answers = [challenge(site.guest(), account, ruleset=ruleset) for ruleset in asked]

    assert [(answer["status"], answer["decline_reason"]) for answer in answers] == [
        ("declined", "ruleset"),
        ("declined", None),
        ("accepted", None),
        ("declined", "later"),
    ]


def test_it_thinks_in_many_games_at_once(site, account):
    tables = [Table(account, site.guest()) for _ in range(3)]
    all_thinking = threading.Barrier(len(tables), timeout=60)

    def choose_move(game):
        all_thinking.wait()
        return first_move(game)

    with online(account, choose_move):
        assert [after_opponent(t.tiger, t.id, "tiger")["ply"] for t in tables] == [1, 1, 1]


def test_a_fault_in_the_engine_is_logged_and_the_move_is_tried_again(site, account, caplog):
    table, answers = Table(account, site.guest()), [lambda: 1 / 0, lambda: "a1", lambda: "c3"]

    async def choose_move(game):
        return answers.pop(0)()

    with online(account, choose_move, look_seconds=0.1):
        assert after_opponent(table.tiger, table.id, "tiger")["moves"] == ["c3"]

    assert "ZeroDivisionError" in caplog.text
    assert "a1" in caplog.text


def test_an_engine_that_runs_out_of_moves_is_asked_again(site, account, caplog):
    table, choices = Table(account, site.guest()), [[], ["c3"]]

    with online(account, lambda game: next(iter(choices.pop(0))), look_seconds=0.1):
        assert eventually(lambda: table.game["moves"]) == ["c3"]

    assert "StopIteration" in caplog.text


def test_a_move_for_a_position_that_was_taken_back_is_chosen_again(site, account):
    table, asked = Table(site.guest(), account), []
    table.play("c3")

    def choose_move(game):
        asked.append(game["moves"])
        if len(asked) == 1:
            table.goat.post(f"{table.path}/takeback")
            account.post(f"{table.path}/takeback", action="accept")
            table.play("c2")
        return first_move(game)

    with online(account, choose_move):
        eventually(lambda: table.game["ply"] == 2)

    assert asked == [["c3"], ["c2"]]


def test_it_seeks_while_it_is_idle_and_leaves_no_seek_behind(site, account):
    other, terms = site.register(is_bot=True), {"clock": CLOCK, "ruleset": "bagh-chal"}

    def seeks():
        return account.get("/seeks")["results"]

    with online(account, seeks=[terms, {**terms, "ruleset": "aadu-puli"}]):
        eventually(lambda: len(seeks()) == 2)
        game_id = other.post("/seeks", **terms, side="tiger")["game_id"]
        assert after_opponent(other, game_id, "tiger")["ply"] == 1
        eventually(lambda: not seeks())
        other.post(f"/games/{game_id}/resign")
        eventually(lambda: len(seeks()) == 2)

    assert seeks() == []


def test_it_replaces_a_seek_that_an_earlier_run_left(account):
    kept, left, new = (
        {"clock": CLOCK, "ruleset": ruleset} for ruleset in ("bagh-chal", "aadu-puli", "bagh-bakri")
    )
    kept_id = account.post("/seeks", **kept)["id"]
    account.post("/seeks", **left)

    def seeks():
        return {seek["ruleset"]: seek["id"] for seek in account.get("/seeks")["results"]}

    with online(account, seeks=[kept, new]):
        eventually(lambda: seeks().keys() == {"bagh-chal", "bagh-bakri"})
        assert seeks()["bagh-chal"] == kept_id


def test_it_answers_challenges_while_it_may_not_seek(site, account, proxy):
    proxy.plan("^POST /api/v1/seeks", TOO_SOON)

    with online(account, url=proxy.url, seeks=[{"clock": CLOCK}]):
        eventually(lambda: proxy.is_done)
        site.guest().post("/challenges", username=account.username)
        eventually(lambda: account.get("/me/games")["results"])


@pytest.mark.parametrize("fault", [FULL, BROKEN])
def test_it_joins_at_a_later_look_after_a_refusal_that_passes(site, account, proxy, fault):
    wanted = site.register().post("/tournaments", name="For bots", format="swiss", clock=CLOCK)
    proxy.plan(r"^POST \S+/join", fault)

    with online(account, url=proxy.url, joins=lambda t: t["id"] == wanted["id"], look_seconds=0.1):
        eventually(lambda: site.get(f"/tournaments/{wanted['id']}")["players"])

    assert proxy.is_done


def test_it_joins_the_tournaments_that_it_wants_and_plays_in_them(site, account):
    organiser = site.register()
    wanted, other = (
        organiser.post("/tournaments", name=name, format="swiss", clock=CLOCK, entry_code="mango")
        for name in ("For bots", "For people")
    )
    path = f"/tournaments/{wanted['id']}"

    with online(account, joins=lambda tournament: tournament["id"] == wanted["id"] and "mango"):
        eventually(lambda: site.get(path)["players"])
        organiser.post(f"{path}/join", entry_code="mango")
        organiser.post(f"{path}/start")
        (game,) = eventually(lambda: site.get(f"{path}/games")["results"])
        side = "goat" if game["players"]["goat"]["id"] == organiser.id else "tiger"
        while (game := after_opponent(organiser, game["id"], side))["ply"] < 5:
            organiser.play(game, first_move(game))

    assert site.get(f"/tournaments/{other['id']}")["players"] == 0


def test_it_plays_through_a_storm_and_an_outage(site, account, proxy):
    table = Table(site.guest(), account)
    proxy.storm(seed=2)

    with online(account, url=proxy.url):
        for ply in range(2, 12, 2):
            if ply == 6:
                proxy.go_down()
            table.play(first_move(table.game))
            proxy.is_down = False
            assert after_opponent(table.goat, table.id, "goat")["ply"] == ply


def test_it_stops_when_its_token_is_revoked(site, account):
    with online(account) as playing:
        challenge(site.guest(), account)
        account.delete("/tokens/current")
        eventually(playing.done)

    assert isinstance(playing.exception(), problems.InvalidToken)
