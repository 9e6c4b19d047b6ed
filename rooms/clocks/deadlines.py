"""What the passing of time does to a game."""

from collections.abc import Sequence

from rooms.clocks.clock import Clock
from rooms.clocks.models import Outage
from rooms.games.board import both_have_moved, turn_of
from rooms.games.change import Change
from rooms.games.endings import abort, finish
from rooms.games.models import Game


def settle_time(change: Change, outages: Sequence[Outage]) -> bool:
    """Give back one outage, or else act on a deadline that has passed. True if it did either."""
    game = change.game
    if game.deadline is None:
        return False
    if any(_give_back(game, outage) for outage in outages):
        change.record("clock_adjusted")
    elif change.now < game.deadline:
        return False
    elif both_have_moved(game):
        finish(change, winner=turn_of(game).opponent, reason="timeout")
    else:
        abort(change)
    return True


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
