"""Keeps a game's `clock` and `deadline` in step with its moves."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from engine import Side
from rooms.play.clocks.clock import Clock, TimeControl
from rooms.play.games.board import both_have_moved, turn_of
from rooms.play.games.models import Game, Kind

FIRST_MOVE_LIVE = timedelta(seconds=45)
FIRST_MOVE_OTHERWISE = timedelta(days=1)
# Its maker must be at the board when it is accepted.
LIVE_REMATCH_LIFE = timedelta(minutes=2)


def start_time(game: Game, control: TimeControl | None, now: datetime) -> None:
    _run(game, Clock.new(control, now) if control else None, now)


def press_clock(game: Game, *, mover: Side, now: datetime) -> None:
    """After a move. The opening placements are one turn, so only the last earns the increment."""
    clock = _charged(game, now)
    if clock is not None and turn_of(game) is not mover:
        clock = clock.rewarded(mover)
    _run(game, clock, now)


def switch_clock(game: Game, *, undone_turns: Iterable[Side], now: datetime) -> None:
    """After a takeback, which gives no time back, and takes back what the undone turns earned."""
    clock = _charged(game, now)
    for side in undone_turns:
        clock = clock and clock.unrewarded(side)
    if clock is not None and clock.control.is_correspondence:
        clock = Clock.new(clock.control, now)
    _run(game, clock, now)


def stop_time(game: Game, now: datetime) -> None:
    game.deadline = None
    if clock := _charged(game, now):
        game.clock = clock.run_for(None).to_data()


def charge_ai(game: Game, spent: timedelta, now: datetime) -> None:
    """Stop the AI's clock. It pays for thinking, and not for the time that its job waited."""
    if game.clock and both_have_moved(game):
        clock = replace(Clock.from_data(game.clock), running=turn_of(game), as_of=now - spent)
        game.clock = clock.charged(now).run_for(None).to_data()


def _charged(game: Game, now: datetime) -> Clock | None:
    if not game.clock:
        return None
    clock = Clock.from_data(game.clock)
    # Only `charge_ai` takes the AI's time.
    return (clock.run_for(None) if clock.running == game.ai_side else clock).charged(now)


def _run(game: Game, clock: Clock | None, now: datetime) -> None:
    if both_have_moved(game):
        clock = clock and clock.run_for(turn_of(game))
        game.deadline = clock.flag_at if clock and clock.running != game.ai_side else None
    else:
        clock = clock and clock.run_for(None)
        # A command that waited out an outage has a `now` from before the clock's.
        game.deadline = (clock.as_of if clock else now) + _first_move_time(game, clock)
    game.clock = clock and clock.to_data()


def _first_move_time(game: Game, clock: Clock | None) -> timedelta:
    if clock is not None and clock.control.days_per_move:
        return timedelta(days=clock.control.days_per_move)
    return FIRST_MOVE_LIVE if game.is_live and game.kind == Kind.ONLINE else FIRST_MOVE_OTHERWISE
