from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction

from engine import Side
from rooms.callers import User
from rooms.clocks.deadlines import settle_time
from rooms.clocks.outages import recent_outages
from rooms.games.board import turn_of
from rooms.games.change import Change
from rooms.games.models import Game
from rooms.games.problems import GameOver, NotAPlayer, no_such_game
from rooms.games.selectors import can_see
from rooms.statements.lookups import Lookup

_LOCKED_GAME = Lookup(Game, "id", related=["goat_user", "tiger_user"], lock=True)


@contextmanager
def changing(game_id: str, now: datetime) -> Iterator[Change]:
    """Lock a game, bring it up to `now`, and save what the block does to it.

    What time itself did, such as a fallen flag, is committed first and by itself, so it stands
    even if the block then refuses its command.
    """
    outages = recent_outages(now)
    while True:
        with transaction.atomic():
            change = Change(_lock(game_id), now)
            if not settle_time(change, outages):
                yield change
                change.save()
                return
            change.save()


def _lock(game_id: str) -> Game:
    game = _LOCKED_GAME.find(game_id)
    if game is None:
        raise no_such_game()
    return game


def side_of(game: Game, user: User) -> Side:
    """The side that a user's command speaks for: in a local game, the side to move."""
    sides = game.sides_of(user.pk)
    if not sides:
        raise NotAPlayer if can_see(game, user) else no_such_game()
    return sides[0] if len(sides) == 1 else turn_of(game)


def require_active(game: Game) -> None:
    if not game.is_active:
        raise GameOver
