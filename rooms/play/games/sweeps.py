"""Acts on the clocks of games in which nobody moves."""

from datetime import datetime

from rooms.core.sweeper import BATCH, for_each
from rooms.play.clocks.models import Outage
from rooms.play.clocks.outages import served_until
from rooms.play.games.locking import locked_game
from rooms.play.games.models import Game


def _catch_up(game_id: str, now: datetime) -> None:
    with locked_game(game_id, now):
        pass


def enforce_deadlines(now: datetime) -> None:
    overdue = Game.objects.filter(deadline__lte=now).order_by("deadline")
    if due := list(overdue.values_list("pk", "deadline")[:BATCH]):
        limit = served_until(now)
        game_ids = [game_id for game_id, deadline in due if deadline and deadline <= limit]
        for_each(game_ids, lambda game_id: _catch_up(game_id, limit))


def give_back_downtime(now: datetime) -> None:
    """Any command would do it for its own game. This tells the players before they move."""
    if pending := list(Outage.objects.filter(given_back=False).values_list("pk", flat=True)):
        limit = served_until(now)
        timed = Game.objects.filter(deadline__isnull=False, clock__isnull=False)
        for_each(timed.values_list("pk", flat=True), lambda game_id: _catch_up(game_id, limit))
        Outage.objects.filter(pk__in=pending).update(given_back=True)
