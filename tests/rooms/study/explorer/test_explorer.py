import random
from collections import Counter, defaultdict
from datetime import timedelta

import pytest
from django.utils import timezone

from engine import BAGH_CHAL, RULESETS, Position
from engine.symmetry import symmetries
from rooms.core.sweeper import between_moves
from rooms.ids import new_id
from rooms.play.games.models import Game
from rooms.study.explorer.indexing import index_games
from rooms.study.explorer.models import Page, Progress
from rooms.study.explorer.selectors import explore
from rooms.study.explorer.steps import digest_of, move_number
from tests.support.api import PASSWORD, Table
from tests.support.positions import random_game

START = Position.start(BAGH_CHAL)


@pytest.fixture(autouse=True)
def _all_at_once(monkeypatch, tmp_path):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path))
    monkeypatch.setattr("engine.analysis.ANALYSIS_MS", 5)
    monkeypatch.setattr("rooms.study.explorer.indexing._SECONDS_A_SWEEP", 1000)


def finished(goat, tiger, moves, *, loser="tiger", **room):
    table = Table(goat, tiger, **room)
    table.play(*moves.split())
    getattr(table, loser).post(f"{table.path}/resign")
    return table


def explored(client, moves="", **query):
    index_games(timezone.now())
    position = START
    for move in moves.split():
        position = position.play(move)
    return client.get("/explorer", ruleset="bagh-chal", position=str(position), **query)


def counts(found):
    return found["games"], {
        each["move"]: (each["goat_wins"], each["draws"], each["tiger_wins"])
        for each in found["moves"]
    }


def stored(game, winner="", days_ago=0, **columns):
    """As a release without an explorer left it."""
    at = timezone.now() - timedelta(days=days_ago)
    return Game.objects.create(
        id=new_id(),
        kind="online",
        status="finished",
        ruleset=game.position.ruleset.id,
        start_position=str(Position.start(game.position.ruleset)),
        position=str(game.position),
        move_text=" ".join(map(str, game.moves)),
        ply=len(game.moves),
        winner=winner,
        created_at=at,
        ended_at=at,
        **columns,
    )


def test_mirror_images_count_together_and_come_back_as_asked(api, alice, bob):
    finished(alice, bob, "b1 a1xc1")
    finished(alice, bob, "e4 e5xe3", loser="goat")
    finished(alice, bob, "d5 a1-b2")

    assert counts(explored(api, "a2")) == (3, {"a1xa3": (1, 0, 1), "e5-d4": (1, 0, 0)})
    [first] = explored(api)["moves"]
    assert (first["move"], first["games"]) == ("a2", 3)
    assert first["symmetric_moves"] == ["a4", "b1", "b5", "d1", "d5", "e2", "e4"]


def test_transpositions_count_together_and_so_does_a_game_that_ended_there(api, alice, bob):
    finished(alice, bob, "c1 a5-a4 c2 e5-d5")
    finished(alice, bob, "c2 a5-a4 c1")

    assert counts(explored(api, "c1 a5-a4 c2")) == (2, {"e5-d5": (1, 0, 0)})


def test_a_game_counts_once_however_often_it_returns(api, alice, bob):
    start = "TGGGG/GGGGG/GGGGG/GGG1G/1TT1T g 0 2"
    finished(alice, bob, "e4-d4 e5-d5 d4-e4 d5-e5 c4-d4", position=start)
    index_games(timezone.now())

    found = api.get("/explorer", ruleset="bagh-chal", position=start)

    assert counts(found) == (1, {"c4-d4": (1, 0, 0), "e4-d4": (1, 0, 0)})


def test_the_true_outcome_stands_beside_each_move(api, alice, bob, ai):
    position = "TG2T/5/5/5/T3T t 15 4"
    Table(alice, bob, position=position).play("a1xc1")
    index_games(timezone.now())

    before = api.get("/explorer", ruleset="bagh-chal", position=position)
    ai.work()
    after = api.get("/explorer", ruleset="bagh-chal", position=position)

    assert [found["moves"][0]["outcome"] for found in (before, after)] == [None, "tiger"]


def test_only_public_finished_games_between_people_count(api, alice, bob):
    bot = api.register(is_bot=True)
    finished(alice, bob, "c3 a1-a2")
    finished(alice, bob, "c1 a1-a2", private=True)
    finished(alice, bot, "b1 a1-a2")
    finished(alice, bob, "c3 a1-a2", ruleset="bagha-chheli", position="T3T/5/5/GGG2/T3T g 17 0")
    Table(alice, bob).play("b2", "a1-a2")
    local = alice.play(alice.post("/games", opponent="local", ruleset="bagh-chal"), "b2", "a1-a2")
    alice.post(f"/games/{local['id']}/resign")
    [imported] = alice.post("/imports", text="1. b2 a1-a2 1-0", ruleset="bagh-chal")["results"]
    alice.ok("PATCH", f"/imports/{imported['id']}", {"private": False})

    assert counts(explored(api)) == counts(explored(alice)) == (1, {"c3": (1, 0, 0)})
    assert counts(explored(alice, mine=True)) == (2, {"a3": (1, 0, 0), "c3": (1, 0, 0)})
    assert counts(explored(api.guest(), mine=True)) == (0, {})
    assert api.refused("GET", "/explorer?mine=true")["code"] == "token_required"


@pytest.mark.parametrize("positions_a_page", [1, 48])
def test_a_sweep_with_nothing_to_count_leaves_the_counts_alone(
    alice, bob, monkeypatch, positions_a_page
):
    monkeypatch.setattr("rooms.study.explorer.pages._POSITIONS_A_PAGE", positions_a_page)
    finished(alice, bob, "b1 a1xc1")
    index_games(timezone.now())
    pages = list(Page.objects.order_by("pk").values_list())

    finished(alice, bob, "c3", private=True)

    assert counts(explored(alice)) == (1, {"a2": (1, 0, 0)})
    assert list(Page.objects.order_by("pk").values_list()) == pages


def test_games_against_bots_take_no_place_among_my_latest(api, alice, bob, monkeypatch):
    monkeypatch.setattr("rooms.study.explorer.selectors.OWN_GAMES", 1)
    finished(alice, bob, "c3 a1-a2")
    finished(alice, api.register(is_bot=True), "b1 a1-a2")

    assert counts(explored(alice, mine=True)) == (1, {"c3": (1, 0, 0)})


def test_closing_an_account_changes_no_count(api, alice, bob):
    bot = api.register(is_bot=True)
    finished(alice, bob, "c3 a1-a2")
    finished(bot, bob, "c1 a1-a2")
    before = explored(api)

    for leaver in (alice, bot):
        leaver.post("/me/delete", password=PASSWORD)

    assert counts(explored(api)) == counts(explored(bob, mine=True)) == counts(before)
    assert before["games"] == 1


def test_the_games_of_a_bot_that_leaves_before_they_are_indexed_do_not_count(api, bob):
    bot = api.register(is_bot=True)
    finished(bot, bob, "c1 a1-a2")
    Table(bot, bob).play("c3", "a1-a2")

    bot.post("/me/delete", password=PASSWORD)

    assert explored(api)["games"] == explored(bob, mine=True)["games"] == 0


def test_old_games_are_indexed_a_few_at_a_time_and_once(api, monkeypatch):
    monkeypatch.setattr("rooms.study.explorer.indexing._SECONDS_A_SWEEP", 0)
    for days in range(12):
        stored(random_game(BAGH_CHAL, days, 4), days_ago=days)

    assert [explored(api)["games"] for _ in range(4)] == [5, 10, 12, 12]
    Progress.objects.all().delete()
    assert explored(api)["games"] == 12


def test_a_game_that_two_processes_take_up_counts_once(api, monkeypatch):
    stored(random_game(BAGH_CHAL, 1, 4))

    def overtaken(*arguments):
        monkeypatch.setattr("rooms.study.explorer.indexing.between_moves", between_moves)
        index_games(timezone.now())
        return between_moves(*arguments)

    monkeypatch.setattr("rooms.study.explorer.indexing.between_moves", overtaken)

    assert explored(api)["games"] == 1


def test_a_damaged_game_holds_up_no_other(api):
    damaged = stored(random_game(BAGH_CHAL, 1, 4), days_ago=1)
    Game.objects.filter(pk=damaged.pk).update(move_text="c3 c3")
    stored(random_game(BAGH_CHAL, 2, 4))

    assert explored(api)["games"] == 1


@pytest.mark.parametrize("name", ["bagh-chal", "aadu-puli", "sher-bakar", "huli-mane"])
def test_the_counts_are_those_of_the_games(alice, name, monkeypatch):
    """Against a plain count of every image of every position, over pages that split often."""
    monkeypatch.setattr("rooms.study.explorer.pages._POSITIONS_A_PAGE", 4)
    ruleset, chance = RULESETS[name], random.Random(1)
    reached, played = defaultdict(set), defaultdict(set)
    for number in range(8):
        game = random_game(ruleset, number, 40)
        stored(game, goat_user_id=alice.id)
        position = Position.start(ruleset)
        for move in (*game.moves, None):
            for symmetry in symmetries(ruleset):
                reached[symmetry.position(position)].add(number)
                played[symmetry.position(position), move and symmetry.move(move)].add(number)
            position = move and position.after(move)

    index_games(timezone.now())

    assert Page.objects.count() > 8
    for position in [Position.start(ruleset), *chance.sample(list(reached), 25)]:
        expected = Counter({move: len(played[position, move]) for move in position.legal_moves()})
        for player in (None, alice.id):
            total, tallies = explore(position, player)
            assert total.games == len(reached[position])
            assert {move: tally.games for tally in tallies for move in tally.moves} == +expected


def test_stored_numbers_mean_what_they_did():
    position = START.play("d1").play("a5-b4")

    assert digest_of(position) == 65717267357502
    assert move_number(position, position.parse_move("c2")) == 5
