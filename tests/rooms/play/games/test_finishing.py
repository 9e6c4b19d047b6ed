import pytest
from django.conf import settings as site_settings
from django.utils import timezone

from rooms.core.steps import named
from rooms.core.sweeper import sweeps_by_thread
from rooms.play.games.game_finished import Consumer, deliver_finished_games
from rooms.play.games.locking import locked_game
from rooms.play.games.models import FinishedGame, Game
from rooms.play.games.serializers import GameSerializer
from rooms.play.games.snapshots import snapshot
from rooms.play.players import UserPlayerSerializer
from tests.support.api import Table
from tests.support.racing import race


@pytest.fixture
def plug_in(settings, monkeypatch):
    """Makes one thing the whole of a list in the settings."""

    def plug_in(setting, thing):
        setattr(settings, setting, ["the test's"])
        for module in ("rooms.core.steps", "rooms.play.games.game_finished"):
            monkeypatch.setattr(f"{module}.named", lambda p: thing if " " in p else named(p))

    return plug_in


def count_in_the_name(game, now):
    Game.objects.filter(pk=game.pk).update(goat_name=f"{game.goat_name}+")


def test_a_finishing_step_finds_the_result_stored(table, plug_in):
    seen = []
    plug_in("FINISH_STEPS", lambda game, now: seen.extend(Game.objects.values("status", "winner")))

    table.goat.post(f"{table.path}/resign")

    assert seen == [{"status": "finished", "winner": "tiger"}]


def test_a_consumer_that_fails_leaves_no_trace_and_then_acts_once(time, table, plug_in):
    failures = [RuntimeError("killed")]

    def act(game, now):
        count_in_the_name(game, now)
        if failures:
            raise failures.pop()

    plug_in("GAME_FINISHED_CONSUMERS", Consumer("counter", lambda game: True, act))
    table.goat.post(f"{table.path}/resign")

    time.sweep()
    assert (Game.objects.get().goat_name, failures) == ("", [])
    time.sweep(minutes=1)
    time.sweep(minutes=1)

    assert (Game.objects.get().goat_name, FinishedGame.objects.count()) == ("+", 0)


def test_two_sweepers_deliver_each_wanted_game_once(postgres_api, plug_in):
    consumer = Consumer("counter", lambda game: not game.private, count_in_the_name)
    plug_in("GAME_FINISHED_CONSUMERS", consumer)
    for number in range(6):
        table = Table(postgres_api.guest(), postgres_api.guest(), private=not number)
        table.goat.post(f"{table.path}/resign")

    race(*[lambda: deliver_finished_games(timezone.now())] * 2)

    assert sorted(Game.objects.values_list("goat_name", flat=True)) == ["", *"+++++"]


def test_json_that_is_edited_in_place_is_saved(table):
    with locked_game(table.id, timezone.now()) as change:
        change.game.presence["goat"]["present"] = False

    assert table.game["presence"]["goat"]["present"] is False


def test_the_hand_made_snapshot_has_the_fields_that_its_serializers_declare(table):
    game = Game.objects.get()

    assert set(snapshot(game)) == set(GameSerializer().fields)
    assert snapshot(game)["players"]["goat"] == UserPlayerSerializer(game.goat_user).data


def test_every_step_and_sweep_in_the_settings_exists():
    lists = [
        name for name in dir(site_settings) if name.endswith(("_STEPS", "_RULES", "_SECTIONS"))
    ]
    steps = [named(path) for name in lists for path in getattr(site_settings, name)]
    sweeps = [sweep.act for thread in sweeps_by_thread().values() for sweep in thread]

    assert len(lists) >= 9
    assert all(map(callable, [*steps, *sweeps]))
