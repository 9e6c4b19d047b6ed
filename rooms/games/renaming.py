from datetime import datetime

from rooms.callers import User
from rooms.games.locking import changing
from rooms.games.selectors import active_games_of


def announce_renaming(*, user: User, now: datetime) -> None:
    """Tell those who follow the user's running games. Each game is a transaction of its own."""
    for game_id in active_games_of(user.pk).values_list("pk", flat=True):
        with changing(game_id, now) as change:
            change.record("players_changed")
