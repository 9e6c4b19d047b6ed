"""Gives an outage back to a game. Doing so again changes nothing."""

from datetime import datetime

from engine import Side
from rooms.core.times import iso
from rooms.play.clocks.clock import Clock
from rooms.play.clocks.models import Outage
from rooms.play.games.change import Change
from rooms.play.games.models import Game
from rooms.play.games.presence import claim_wait, until_column
from rooms.play.games.timing import FIRST_MOVE_OTHERWISE, LIVE_REMATCH_LIFE
from rooms.play.sightings.log import PRESENT_FOR


def give_back(change: Change, outage: Outage) -> bool:
    """Whether there was anything to give."""
    game = change.game
    clock_moved, claim_moved = _move_deadline(game, outage), _move_claims(game, outage)
    presence_moved = _keep_present(game, outage)
    if clock_moved and game.is_active:
        change.add_event("clock_adjusted")
    if claim_moved:
        change.add_event("presence")
    return clock_moved or claim_moved or presence_moved


def _move_deadline(game: Game, outage: Outage) -> bool:
    if game.deadline is None or game.deadline <= outage.started_at:
        return False
    if game.is_active and game.clock is not None:
        clock = Clock.from_data(game.clock)
        if clock.as_of >= outage.ended_at:
            return False
        game.deadline += outage.ended_at - max(outage.started_at, clock.as_of)
        game.clock = clock.skipping(outage.started_at, outage.ended_at).to_data()
        return True
    # No clock says when this deadline was set. It gets all that the outage can have taken from it.
    whole = FIRST_MOVE_OTHERWISE if game.is_active else LIVE_REMATCH_LIFE
    earliest = outage.ended_at + min(whole, outage.ended_at - outage.started_at)
    if game.deadline >= earliest:
        return False
    game.deadline = earliest
    return True


def _move_claims(game: Game, outage: Outage) -> bool:
    """Nobody could come back while the service was down, so their wait begins again."""
    before, wait = game.presence, claim_wait(game)
    if before is None or wait is None:
        return False
    earliest = outage.ended_at + wait
    game.presence = {
        side: {**state, "claimable_at": iso(earliest)}
        if state["claimable_at"] and datetime.fromisoformat(state["claimable_at"]) < earliest
        else state
        for side, state in before.items()
    }
    return bool(game.presence != before)


def _keep_present(game: Game, outage: Outage) -> bool:
    earliest, moved = outage.ended_at + PRESENT_FOR, False
    for column in map(until_column, Side):
        if (until := getattr(game, column)) is not None and until < earliest:
            setattr(game, column, earliest)
            moved = True
    return moved
