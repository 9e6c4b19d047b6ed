"""A tournament's start and its end."""

from datetime import timedelta
from math import ceil, log2

from rooms.tournaments.change import TournamentChange
from rooms.tournaments.entries import fill_odd_seat
from rooms.tournaments.models import EndReason, Format, LegStatus, TournamentStatus
from rooms.tournaments.pairing.round_robin import rounds_for
from rooms.tournaments.problems import TooFewPlayers
from rooms.tournaments.selectors import undecided_legs

_FEWEST_SWISS_ROUNDS = 3


def start(change: TournamentChange) -> None:
    """An arena may start empty, since most of its players come late."""
    tournament, now = change.tournament, change.now
    if tournament.is_arena:
        tournament.ends_at = now + timedelta(minutes=tournament.minutes or 0)
    else:
        fill_odd_seat(change)
        if tournament.players < 2:
            raise TooFewPlayers
        tournament.next_round_at = now
        tournament.rounds = tournament.rounds or _rounds_needed(
            tournament.format, tournament.players
        )
    tournament.status, tournament.starts_at = TournamentStatus.RUNNING, now
    change.add_event("started")
    change.tell_everyone("started")


def _rounds_needed(format: str, players: int) -> int:
    if format == Format.ROUND_ROBIN:
        return rounds_for(players)
    return min(rounds_for(players), max(_FEWEST_SWISS_ROUNDS, ceil(log2(players))))


def end(change: TournamentChange, status: TournamentStatus, reason: EndReason) -> None:
    """Running games go on uncounted: ending them would let an organiser escape a rated loss."""
    tournament = change.tournament
    tournament.status, tournament.end_reason = status, reason
    tournament.ended_at, tournament.next_round_at = change.now, None
    undecided_legs(tournament).update(status=LegStatus.VOID, due_at=None)
    change.add_event("ended")
    change.tell_everyone(str(status))
