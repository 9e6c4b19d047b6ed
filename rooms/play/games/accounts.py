"""What a change to an account does to its running games."""

from datetime import datetime

from rooms.core.callers import User
from rooms.play.games.finishing import forfeit
from rooms.play.games.locking import locked_game, side_of
from rooms.play.games.selectors import active_games_of


def abandon_games(user: User, now: datetime) -> None:
    for game_id in active_games_of(user.pk).values_list("pk", flat=True):
        with locked_game(game_id, now) as change:
            if change.game.is_active:
                forfeit(change, side_of(change.game, user), "abandonment")


def announce_renaming(*, user: User, now: datetime) -> None:
    """Tell those who follow the user's running games. Each game is a transaction of its own."""
    for game_id in active_games_of(user.pk).values_list("pk", flat=True):
        with locked_game(game_id, now) as change:
            change.add_event("players_changed")
