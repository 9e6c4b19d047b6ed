"""When the server declines to help. It can't stop anyone from getting help elsewhere."""

from rooms.analyses.services import refuse_during_rated_game
from rooms.callers import User
from rooms.games.models import Game, Kind
from rooms.games.problems import GameNotOver


def require_help_is_fair(game: Game, user: User | None) -> None:
    if game.kind == Kind.ONLINE:
        if game.is_active:
            raise GameNotOver(
                "Two people are playing this game, so nobody gets help with it until it ends."
            )
    elif user is not None:
        # Any other kind of game could be a copy of the rated one that the user is playing.
        refuse_during_rated_game(user)
