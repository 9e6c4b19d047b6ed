"""Starts a leg's game, or decides the leg if it can't be played."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.contrib.auth import get_user_model

from engine import GOAT, TIGER, Side
from rooms.core.problems import Problem
from rooms.matchmaking.blocks.services import blocks_by
from rooms.matchmaking.house import house_bots
from rooms.play.clocks.outages import stored_uptime
from rooms.play.games.selectors import live_games_of
from rooms.play.games.starting import start_game
from rooms.tournaments.change import TournamentChange
from rooms.tournaments.entries import pause_absentee
from rooms.tournaments.models import Leg, LegStatus, Result
from rooms.tournaments.results import decide

# How long a leg waits for a player who is in another live game.
WAIT_FOR_BUSY_PLAYER = timedelta(minutes=2)
_TRY_AGAIN_AFTER = timedelta(seconds=2)


def start_leg(change: TournamentChange, leg: Leg) -> None:
    if leg.tiger is None:
        _give_bye(change, leg)
    elif absent := [side for side in Side if not leg.entrant_on(side).is_active]:
        _call_off(change, leg, absent)
    elif not _start_game(change, leg):
        _wait_or_call_off(change, leg)


def _give_bye(change: TournamentChange, leg: Leg) -> None:
    if leg.goat.is_active:
        decide(change, leg, Result.GOAT)
        change.tell(leg.goat, "bye")
    else:
        decide(change, leg, Result.NEITHER, forfeit=True)


def _start_game(change: TournamentChange, leg: Leg) -> bool:
    """False if it is not admitted."""
    tournament = change.tournament
    user_ids = {side: leg.entrant_on(side).user_id for side in Side}
    if None in user_ids.values():
        return False
    try:
        leg.game = start_game(
            # Their ids are enough, since it reads them afresh under their locks.
            players={side: get_user_model()(pk=user_id) for side, user_id in user_ids.items()},
            terms=tournament.terms,
            asker=None,
            now=change.now,
            tournament_id=tournament.id,
            round=leg.round,
        )
    except Problem:
        return False
    leg.status, leg.due_at = LegStatus.PLAYING, None
    leg.save(update_fields=["game", "status", "due_at"])
    change.add_event("game_started", leg_id=leg.pk, game_id=leg.game_id)
    return True


def _wait_or_call_off(change: TournamentChange, leg: Leg) -> None:
    if change.tournament.is_arena:
        leg.delete()
    elif unwilling := [side for side in Side if _will_not_play(leg, side)]:
        _call_off(change, leg, unwilling)
    elif not _has_waited_enough(leg, change.now):
        leg.due_at = change.now + _TRY_AGAIN_AFTER
        leg.save(update_fields=["due_at"])
    else:
        busy = [side for side in Side if _is_busy(leg, side)]
        for side in busy:
            pause_absentee(change, leg.entrant_on(side))
        _call_off(change, leg, busy or list(Side))


def _has_waited_enough(leg: Leg, now: datetime) -> bool:
    """Nobody can finish their other game during an outage, so the wait begins again after it."""
    return stored_uptime(now).has_waited(WAIT_FOR_BUSY_PLAYER, leg.created_at, now)


def _will_not_play(leg: Leg, side: Side) -> bool:
    """A block costs its maker the game. Any other rule would let one hurt a rival by blocking."""
    user, opponent = leg.entrant_on(side).user, leg.entrant_on(side.opponent)
    if user is None or not user.is_active:
        return True
    if user.is_house and user not in house_bots():
        return True
    return blocks_by(user.pk).filter(blocked=opponent.user_id).exists()


def _is_busy(leg: Leg, side: Side) -> bool:
    user = leg.entrant_on(side).user
    return user is not None and not user.is_bot and bool(live_games_of(user.pk))


def _call_off(change: TournamentChange, leg: Leg, absent: Collection[Side]) -> None:
    """In an arena nothing is lost: whoever is there is paired anew."""
    if change.tournament.is_arena:
        leg.delete()
        return
    winner = next((side for side in (GOAT, TIGER) if side not in absent), None)
    decide(change, leg, Result(winner or Result.NEITHER), forfeit=True)
    if winner is not None and leg.number == 1:
        change.tell(leg.entrant_on(winner), "walkover")
