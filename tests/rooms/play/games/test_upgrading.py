from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection

from rooms.play.games.models import Game
from rooms.play.games.timing import LIVE_REMATCH_LIFE
from tests.support.api import Table


def test_no_finished_game_is_overdue_while_an_old_worker_may_still_run(time, alice, bob):
    """0.1.0 takes any deadline that has passed for a flag, and would end the game again."""
    table = Table(alice, bob, clock={"initial_seconds": 60})
    alice.post(f"{table.path}/resign")
    alice.post(f"{table.path}/rematch")
    Game.objects.update(deadline=None)
    time.advance(days=7)

    migration = import_module("rooms.play.games.migrations.0002_terms")
    migration.let_live_rematches_lapse(apps, SimpleNamespace(connection=connection))

    assert Game.objects.get().deadline == time.now + LIVE_REMATCH_LIFE
