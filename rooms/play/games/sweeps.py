"""Acts on the clocks of games in which nobody moves."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Q

from rooms.core.sweeper import BATCH, for_each
from rooms.play.clocks.models import Outage
from rooms.play.clocks.outages import Uptime, current_uptime
from rooms.play.games.locking import locked_game
from rooms.play.games.models import Game, Kind, Status


def enforce_deadlines(now: datetime) -> None:
    overdue = Game.objects.filter(deadline__lte=now).order_by("deadline")
    if due := list(overdue.values_list("pk", "deadline")[:BATCH]):
        uptime = current_uptime(now)
        _catch_up([pk for pk, deadline in due if uptime.has_passed(deadline, now)], now, uptime)


def give_back_downtime(now: datetime) -> None:
    """Any command would do it for its own game. This tells the players before they move."""
    if Outage.objects.filter(given_back=False).exists():
        uptime = current_uptime(now)
        waiting = Q(deadline__isnull=False) | Q(status=Status.ACTIVE, kind=Kind.ONLINE)
        _catch_up(Game.objects.filter(waiting).values_list("pk", flat=True), now, uptime)
        given = [outage.pk for outage in uptime.outages]
        Outage.objects.filter(pk__in=given).update(given_back=True)


def _catch_up(game_ids: Iterable[str], now: datetime, uptime: Uptime) -> None:
    def catch_up(game_id: str) -> None:
        with locked_game(game_id, now, uptime):
            pass

    for_each(game_ids, catch_up)
