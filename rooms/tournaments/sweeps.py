"""Moves tournaments on, in steps. Each is one short transaction that reads what is due afresh."""

from datetime import datetime, timedelta
from functools import partial

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from rooms.core.sweeper import BATCH, between_moves, first_ids, for_each
from rooms.tournaments.change import TournamentChange, locked_tournament
from rooms.tournaments.entries import fill_odd_seat
from rooms.tournaments.legs import start_leg
from rooms.tournaments.lifecycle import end, start
from rooms.tournaments.models import (
    Broadcast,
    EndReason,
    EntrantStatus,
    Format,
    LegStatus,
    Tournament,
    TournamentStatus,
)
from rooms.tournaments.problems import TooFewPlayers
from rooms.tournaments.rounds import plan_round, store_round
from rooms.tournaments.selectors import undecided_legs

# One that has no `starts_at` is cancelled when it has waited so long for its organiser.
NEVER_STARTED_AFTER = timedelta(days=90)
_LOOK_AGAIN_AFTER = timedelta(seconds=1)
_RETRY_AFTER = timedelta(minutes=1)
_NOTICES_A_STEP = 20


def advance_tournaments(now: datetime) -> None:
    """A step of each in turn, so that a large tournament doesn't hold up a small one."""
    for _ in range(BATCH):
        due = first_ids(Tournament.objects.filter(due_at__lte=now).order_by("due_at"))
        if not due:
            return
        for_each(due, partial(_advance, now=now))
        # A large round takes seconds to start, and its last games are owed their whole time.
        now = max(now, timezone.now())


def _advance(tournament_id: str, now: datetime) -> None:
    try:
        if tournament := between_moves(_step, tournament_id, now):
            plan = plan_round(tournament, now)
            if plan.pairs or plan.end_reason:
                between_moves(store_round, tournament_id=tournament_id, plan=plan, now=now)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        Tournament.objects.filter(pk=tournament_id).update(due_at=now + _RETRY_AFTER)
        raise


def _step(tournament_id: str, now: datetime) -> Tournament | None:
    """Gives the tournament if its next step is to be paired, which must not hold the lock."""
    with locked_tournament(tournament_id, now) as change:
        tournament = change.tournament
        waiting = tournament.legs.filter(status=LegStatus.WAITING).order_by("due_at", "pk")
        leg = waiting.select_related("goat", "tiger").first()
        time_is_up = tournament.ends_at is not None and tournament.ends_at <= now
        if leg and leg.due_at and leg.due_at <= now and not time_is_up:
            start_leg(change, leg)
        elif broadcast := tournament.broadcasts.order_by("pk").first():
            _tell_some(change, broadcast)
        elif not tournament.is_open:
            tournament.due_at = None
        elif tournament.is_scheduled:
            _start_on_time(change)
        elif time_is_up:
            _end_arena(change)
        elif not tournament.is_arena and undecided_legs(tournament).exists():
            tournament.due_at = leg.due_at if leg else None
        elif tournament.is_arena or _next_round_is_due(change):
            if tournament.format != Format.ROUND_ROBIN:
                fill_odd_seat(change)
            tournament.due_at = now + _LOOK_AGAIN_AFTER
            return tournament
    return None


def _tell_some(change: TournamentChange, broadcast: Broadcast) -> None:
    untold = change.tournament.entrants.filter(pk__gt=broadcast.last_entrant_id)
    entrants = list(untold.exclude(status=EntrantStatus.REMOVED).order_by("pk")[:_NOTICES_A_STEP])
    for entrant in entrants:
        change.tell(entrant, broadcast.action)
    if len(entrants) < _NOTICES_A_STEP:
        broadcast.delete()
    else:
        broadcast.last_entrant_id = entrants[-1].pk
        broadcast.save(update_fields=["last_entrant_id"])


def _start_on_time(change: TournamentChange) -> None:
    tournament = change.tournament
    due_at = tournament.starts_at or _given_up_at(tournament, change.now)
    if change.now < due_at:
        tournament.due_at = due_at
    elif tournament.starts_at is None:
        end(change, TournamentStatus.CANCELLED, EndReason.NEVER_STARTED)
    else:
        try:
            start(change)
        except TooFewPlayers:
            end(change, TournamentStatus.CANCELLED, EndReason.TOO_FEW_PLAYERS)


def _given_up_at(tournament: Tournament, now: datetime) -> datetime:
    """Counted from its last edit, which may have taken away a `starts_at` that was far off."""
    since = tournament.created_at
    # Only then, since finding the edit reads past every later entry.
    if since + NEVER_STARTED_AFTER <= now:
        edit = tournament.events.filter(type="edited").order_by("-number").first()
        since = datetime.fromisoformat(edit.data["at"]) if edit else since
    return since + NEVER_STARTED_AFTER


def _end_arena(change: TournamentChange) -> None:
    """Once every game that ended in time has been counted."""
    tournament = change.tournament
    if undecided_legs(tournament).filter(game__ended_at__lte=tournament.ends_at).exists():
        tournament.due_at = change.now + _LOOK_AGAIN_AFTER
    else:
        end(change, TournamentStatus.FINISHED, EndReason.COMPLETED)


def _next_round_is_due(change: TournamentChange) -> bool:
    """Once a round is over, the tournament ends, or the pause begins."""
    tournament = change.tournament
    if tournament.round == tournament.rounds:
        end(change, TournamentStatus.FINISHED, EndReason.COMPLETED)
        return False
    if tournament.next_round_at is None:
        tournament.next_round_at = change.now + timedelta(seconds=tournament.pause_seconds)
        change.add_event("round_ended")
    tournament.due_at = tournament.next_round_at
    return tournament.next_round_at <= change.now
