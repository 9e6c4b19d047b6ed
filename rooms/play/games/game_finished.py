"""Tells `GAME_FINISHED_CONSUMERS` of each game's end, after the commit and exactly once.

A row for each consumer commits with the result, so a kill loses none. The consumer's own writes
commit with that row's deletion, so none acts twice.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.db import InterfaceError, OperationalError, transaction

from rooms.core.steps import named
from rooms.core.sweeper import between_moves, first_ids, for_each
from rooms.play.games.models import FinishedGame, Game

RETRY_AFTER = timedelta(minutes=1)


class Consumer(NamedTuple):
    # Stored with each game that waits for it, so it never changes.
    name: str
    wants: Callable[[Game], bool]
    act: Callable[[Game, datetime], None]


def _consumers() -> dict[str, Consumer]:
    return {each.name: each for each in map(named, settings.GAME_FINISHED_CONSUMERS)}


def queue_game_finished(game: Game, now: datetime) -> None:
    FinishedGame.objects.bulk_create(
        FinishedGame(game=game, consumer=name, due_at=now)
        for name, consumer in _consumers().items()
        if consumer.wants(game)
    )


def deliver_finished_games(now: datetime) -> None:
    due = FinishedGame.objects.filter(due_at__lte=now, consumer__in=_consumers())
    for_each(first_ids(due.order_by("due_at", "pk")), lambda id: between_moves(_deliver, id, now))


def _deliver(entry_id: int, now: datetime) -> None:
    waiting = FinishedGame.objects.filter(pk=entry_id)
    try:
        with transaction.atomic():
            if entry := waiting.select_for_update(skip_locked=True).first():
                _consumers()[entry.consumer].act(entry.game, now)
                entry.delete()
    except (OperationalError, InterfaceError):
        raise  # No fault of this game's, so it keeps its place.
    except Exception:
        waiting.update(due_at=now + RETRY_AFTER)
        raise
