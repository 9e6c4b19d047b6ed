"""What the move's own SQL and its hand-made snapshot save, against the ORM and a serializer."""

import os
import tempfile
from contextlib import nullcontext
from time import perf_counter

from django.db import transaction

from benchmarks.load.figures import show
from gameserver.runtime.migrating import migrate
from gameserver.runtime.startup import set_up_django
from tests.support.processes import Postgres, site_environment

TIMES, ROUNDS = 200, 5


def compare(name, ours, usual, within=nullcontext):
    seconds = {ours: 0.0, usual: 0.0}
    for _ in range(ROUNDS):
        for work in seconds:
            with within():
                started = perf_counter()
                for _ in range(TIMES):
                    work()
                seconds[work] += perf_counter() - started
    first, second = (1000 * each / TIMES / ROUNDS for each in seconds.values())
    show(name, f"{first:.2f} ms against {second:.2f} ms")


def measure():
    from django.db.models import F
    from django.utils import timezone
    from rest_framework.serializers import Serializer

    from engine import BAGH_CHAL, GOAT, TIGER
    from gameserver.accounts.guests import create_guest
    from rooms.core.sql.lookups import Lookup
    from rooms.core.sql.writes import Writes
    from rooms.play.clocks.clock import TimeControl
    from rooms.play.games.models import Event, Game
    from rooms.play.games.selectors import with_players
    from rooms.play.games.serializers import GameSerializer
    from rooms.play.games.snapshots import event_state, snapshot
    from rooms.play.games.starting import start_game
    from rooms.play.games.terms import GameTerms
    from rooms.play.inbox.models import Inbox, InboxEvent
    from rooms.play.inbox.notices import Notice, add_notices

    now = timezone.now()
    players = {GOAT: create_guest(now), TIGER: create_guest(now)}
    terms = GameTerms(BAGH_CHAL, TimeControl(300, 3))
    game = start_game(players=players, terms=terms, asker=None, now=now)
    lookup = Lookup(Game, "id", related=["goat_user", "tiger_user"], lock=True)
    changed = ("position", "move_text", "ply", "revision", "last_event_id", "clock", "deadline")
    notice = Notice(game.goat_user_id, "your_turn", {"game_id": game.id})

    def next_event(locked):
        locked.last_event_id += 1
        row = {"game_id": game.id, "number": locked.last_event_id, "type": "move"}
        return row | {"data": event_state(locked)}

    def own_sql():
        locked, writes = lookup.find(game.id), Writes()
        writes.insert(Event, next_event(locked))
        writes.update(locked, changed)
        add_notices(writes, [notice], now)
        writes.send()

    def orm():
        locked = with_players().select_for_update(of=["self"], no_key=True).get(pk=game.id)
        Event.objects.create(**next_event(locked))
        locked.save(update_fields=changed)
        inbox = Inbox.objects.filter(pk=notice.user_id)
        inbox.update(last_event_id=F("last_event_id") + 1)
        number = inbox.values_list("last_event_id", flat=True).get()
        InboxEvent.objects.create(user_id=notice.user_id, number=number, data=notice.data)

    compare("lock a game; store it, an event and a notice", own_sql, orm, transaction.atomic)
    # The serializer is handed the values ready made, which flatters it.
    compare(
        "write a game as an answer",
        lambda: snapshot(game),
        lambda: Serializer.to_representation(GameSerializer(), snapshot(game)),
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        os.environ.update(site_environment(folder, DATABASE_URL=postgres.new_database()))
        set_up_django()
        migrate()
        measure()
