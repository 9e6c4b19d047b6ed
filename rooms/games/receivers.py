from datetime import datetime
from typing import Any

from django.dispatch import receiver

from rooms.callers import User
from rooms.games.board import both_have_moved
from rooms.games.endings import abort, finish
from rooms.games.locking import changing, side_of
from rooms.games.selectors import active_games_of
from rooms.signals import account_closing


@receiver(account_closing)
def abandon_games(*, user: User, now: datetime, **_: Any) -> None:
    for game_id in active_games_of(user.pk).values_list("pk", flat=True):
        with changing(game_id, now) as change:
            if not change.game.is_active:
                continue
            if both_have_moved(change.game):
                finish(change, winner=side_of(change.game, user).opponent, reason="abandonment")
            else:
                abort(change)
