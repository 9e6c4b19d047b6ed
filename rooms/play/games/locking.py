"""Every change to a game begins here: under its lock, and after what time has done to it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction

from engine import Side
from rooms.core.callers import User
from rooms.core.sql.lookups import Lookup
from rooms.play.clocks.clock import Clock
from rooms.play.clocks.models import Outage
from rooms.play.clocks.outages import recent_outages
from rooms.play.games.board import turn_of
from rooms.play.games.change import Change
from rooms.play.games.finishing import forfeit
from rooms.play.games.models import Game
from rooms.play.games.problems import GameOver, NotAPlayer, no_such_game
from rooms.play.games.selectors import can_see

_LOCKED_GAME = Lookup(Game, "id", related=["goat_user", "tiger_user"], lock=True)


@contextmanager
def locked_game(game_id: str, now: datetime) -> Iterator[Change]:
    """Lock a game, bring it up to `now`, and save what the block does to it.

    What time itself did, such as a fallen flag, is committed first and by itself, so it stands
    even if the block then refuses its command.
    """
    outages = recent_outages(now)
    while True:
        with transaction.atomic():
            change = Change(_lock(game_id), now)
            if not _apply_time(change, outages):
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


def _apply_time(change: Change, outages: Sequence[Outage]) -> bool:
    """Give back one outage, or else act on a deadline that has passed. True if it did either."""
    game = change.game
    if game.deadline is None:
        return False
    if game.is_active and any(_give_back(game, outage) for outage in outages):
        change.add_event("clock_adjusted")
    elif change.now < game.deadline:
        return False
    elif game.is_active:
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


def _give_back(game: Game, outage: Outage) -> bool:
    """It moves the clock's `as_of` to the outage's end, so it can't happen twice."""
    if game.clock is None or game.deadline is None or game.deadline <= outage.started_at:
        return False
    clock = Clock.from_data(game.clock)
    if clock.as_of >= outage.ended_at:
        return False
    game.deadline += outage.ended_at - max(outage.started_at, clock.as_of)
    game.clock = clock.skipping(outage.started_at, outage.ended_at).to_data()
    return True
