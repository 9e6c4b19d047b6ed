"""A change to a game under its lock, after what time has done to it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction

from engine import Side
from rooms.core.callers import User
from rooms.core.sql.lookups import Lookup
from rooms.play.clocks.outages import Uptime, current_uptime, recent_uptime
from rooms.play.games.board import turn_of
from rooms.play.games.change import Change
from rooms.play.games.downtime import give_back
from rooms.play.games.finishing import forfeit
from rooms.play.games.models import Game
from rooms.play.games.problems import GameOver, NotAPlayer, no_such_game
from rooms.play.games.selectors import can_see

_LOCKED_GAME = Lookup(Game, "id", related=["goat_user", "tiger_user"], lock=True)


@contextmanager
def locked_game(game_id: str, now: datetime, uptime: Uptime | None = None) -> Iterator[Change]:
    """Lock a game, bring it up to `now`, and save what the block does to it.

    What time itself did, such as a fallen flag, is committed first and by itself, so it stands
    even if the block then refuses its command. A block that judges a deadline of its own passes
    its `current_uptime`, whose outages the game has had back by then.
    """
    has_looked = uptime is not None
    uptime = uptime or recent_uptime(now)
    while True:
        with transaction.atomic():
            change = Change(_lock(game_id), now)
            deadline = change.game.deadline
            if uptime is not None and _apply_time(change, uptime):
                change.save()
                continue
            if has_looked or deadline is None or now < deadline:
                yield change
                change.save()
                return
        # The deadline lies beyond what this process knows to have been served.
        uptime, has_looked = current_uptime(now), True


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


def _apply_time(change: Change, uptime: Uptime) -> bool:
    """Give back one outage, or else act on a deadline that has passed. True if it did either."""
    game = change.game
    if any(give_back(change, outage) for outage in uptime.outages):
        return True
    if not uptime.has_passed(game.deadline, change.now):
        return False
    if game.is_active:
        forfeit(change, turn_of(game), "timeout")
    else:
        withdraw_rematch(change)
    return True


def withdraw_rematch(change: Change) -> None:
    """Without its maker's say, so they may offer it again."""
    game = change.game
    game.deadline = None
    if side := game.offers.pop("rematch", None):
        game.offer_pauses.pop(f"rematch:{side}", None)
        change.add_offer_event("rematch", "withdrawn", Side(side))
