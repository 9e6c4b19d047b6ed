from datetime import datetime
from functools import partial

from engine import Side
from rooms.clocks.outages import served_until
from rooms.games.locking import changing
from rooms.games.models import Game
from rooms.presence.state import mark_absent, until_column
from rooms.sweeper.registry import BATCH, for_each, sweep


@sweep(every_seconds=1)
def notice_absences(now: datetime) -> None:
    for side in Side:
        lapsed = Game.objects.filter(**{f"{until_column(side)}__lte": now})
        if game_ids := list(lapsed.values_list("pk", flat=True)[:BATCH]):
            for_each(game_ids, partial(_notice, side=side, now=served_until(now)))


def _notice(game_id: str, *, side: Side, now: datetime) -> None:
    with changing(game_id, now) as change:
        until = getattr(change.game, until_column(side))
        if until is not None and until <= now:
            mark_absent(change.game, side, now)
            change.record("presence")
