"""The usual move on PostgreSQL: one statement, with no lock or transaction around it.

It works on a copy of the game, and is stored only if neither the game nor its players have been
written since that copy was made. Anything else, refusals too, is left to `locked_game`.
"""

from collections import OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from datetime import datetime
from threading import Lock

from rooms.core.sql.columns import database
from rooms.core.sql.lookups import Lookup
from rooms.core.sql.writes import GuardedWrites, NeedsLock
from rooms.play.clocks.outages import recent_uptime
from rooms.play.games.change import Change
from rooms.play.games.downtime import give_back
from rooms.play.games.models import Game

_GAME = Lookup(Game, "id", related=["goat_user", "tiger_user"], versioned=True)
_MOST_REMEMBERED = 2000

# Games as this process last stored them, the oldest first.
_remembered: OrderedDict[str, Game] = OrderedDict()
_remembering = Lock()


class _UnlockedChange(Change):
    def save_so_far(self) -> None:
        raise NeedsLock


@contextmanager
def unlocked_game(game_id: str, now: datetime, fits: Callable[[Game], bool]) -> Iterator[Change]:
    """Save what the block does to a game that `fits`, or else raise `NeedsLock` and save nothing.

    The block may have been given an outdated game, so it must do nothing beyond the `Change`.
    """
    if database().vendor != "postgresql":
        raise NeedsLock
    uptime = recent_uptime(now)
    game = _recall(game_id)
    if game is None or not fits(game):
        game = _GAME.find(game_id)
    if game is None or not fits(game):
        raise NeedsLock
    change = _UnlockedChange(game, now, GuardedWrites(_GAME.version))
    if game.deadline is not None and game.deadline <= now:
        raise NeedsLock
    if uptime is not None and any(give_back(change, outage) for outage in uptime.outages):
        raise NeedsLock
    yield change
    change.save()
    _remember(game)


def _recall(game_id: str) -> Game | None:
    """A copy, since the last move's answer may still be being written from the original."""
    with _remembering:
        return copy(_remembered.pop(game_id, None))


def _remember(game: Game) -> None:
    with _remembering:
        _remembered[game.id] = game
        while len(_remembered) > _MOST_REMEMBERED:
            _remembered.popitem(last=False)
