from datetime import datetime

from rooms.clocks.models import Outage
from rooms.clocks.outages import served_until
from rooms.games.locking import changing
from rooms.games.models import Game
from rooms.sweeper.registry import BATCH, for_each, sweep


def _settle(game_id: str, now: datetime) -> None:
    with changing(game_id, now):
        pass


@sweep(every_seconds=0.25)
def enforce_deadlines(now: datetime) -> None:
    overdue = Game.objects.filter(deadline__lte=now).order_by("deadline")
    if due := list(overdue.values_list("pk", "deadline")[:BATCH]):
        limit = served_until(now)
        game_ids = [game_id for game_id, deadline in due if deadline and deadline <= limit]
        for_each(game_ids, lambda game_id: _settle(game_id, limit))


@sweep(every_seconds=1)
def give_back_downtime(now: datetime) -> None:
    """Any command would do it for its own game. This tells the players before they move."""
    if pending := list(Outage.objects.filter(given_back=False).values_list("pk", flat=True)):
        limit = served_until(now)
        timed = Game.objects.filter(deadline__isnull=False, clock__isnull=False)
        for_each(timed.values_list("pk", flat=True), lambda game_id: _settle(game_id, limit))
        Outage.objects.filter(pk__in=pending).update(given_back=True)
