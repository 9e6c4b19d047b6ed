"""Joining a tournament, and the ways of leaving it. A game that has begun goes on, and counts."""

from datetime import datetime

from django.db.models import Avg
from django.utils.crypto import constant_time_compare

from rooms.competition.ratings.eligibility import require_rated_terms
from rooms.competition.ratings.models import Rating
from rooms.competition.ratings.system import NEWCOMER
from rooms.core.callers import User, lock_users
from rooms.core.limits.budgets import Budget, Cap
from rooms.core.problems import Forbidden, InvalidToken
from rooms.core.words import words
from rooms.matchmaking.house import nearest_house_bot
from rooms.tournaments.change import TournamentChange, locked_tournament
from rooms.tournaments.models import OPEN, Entrant, EntrantStatus, Format, Tournament
from rooms.tournaments.problems import (
    RemovedFromTournament,
    TournamentFull,
    TournamentOver,
    TournamentStarted,
    WrongEntryCode,
    not_entered,
)
from rooms.tournaments.scoring import UNRANKED
from rooms.tournaments.selectors import active_entrants, entrant_of

MOST_PLAYERS: dict[str, int] = {Format.ARENA: 10_000, Format.SWISS: 10_000, Format.ROUND_ROBIN: 64}

ENTRIES = Cap(
    "tournament_entries",
    20,
    "tournaments that one user is playing in or waiting for",
    words("You are in too many tournaments. Leave one first."),
)
ENTRY_CODES = Budget("entry_codes", 20, 600, "tries of a tournament's entry code by one user")


def join(*, tournament_id: str, user: User, entry_code: str, now: datetime) -> None:
    """Also to come back after a pause or a withdrawal, which needs no code."""
    with locked_tournament(tournament_id, now) as change:
        tournament = change.tournament
        require_open(tournament)
        if not any(each.is_active for each in lock_users(user.pk).values()):
            raise InvalidToken
        entrant = entrant_of(tournament, user.pk)
        if entrant is not None and entrant.is_active:
            return
        if entrant is not None and entrant.status == EntrantStatus.REMOVED:
            raise RemovedFromTournament
        playing = Entrant.objects.filter(user=user, status=EntrantStatus.ACTIVE)
        ENTRIES.admit(playing.filter(tournament__status__in=OPEN).count())
        if entrant is None:
            _require_admission(tournament, user, entry_code)
            _enter(change, user)
        else:
            set_status(change, entrant, EntrantStatus.ACTIVE)


def require_open(tournament: Tournament) -> None:
    if not tournament.is_open:
        raise TournamentOver


def _require_admission(tournament: Tournament, user: User, entry_code: str) -> None:
    if tournament.format == Format.ROUND_ROBIN and not tournament.is_scheduled:
        raise TournamentStarted
    if tournament.entry_code and user.pk != tournament.organiser_id:
        ENTRY_CODES.spend(user.pk)
        if not constant_time_compare(entry_code.casefold(), tournament.entry_code.casefold()):
            raise WrongEntryCode
    if user.is_cheat:
        raise Forbidden(words("A moderator has barred you from tournaments."))
    require_rated_terms(tournament.terms, user)
    if tournament.players >= MOST_PLAYERS[tournament.format]:
        raise TournamentFull


def _enter(change: TournamentChange, user: User, *, fills_seat: bool = False) -> None:
    tournament = change.tournament
    entrant = tournament.entrants.create(user=user, fills_seat=fills_seat, free_at=change.now)
    tournament.players += 1
    change.add_event("entrant", entrant_id=entrant.pk, entrant_status=str(entrant.status))


def fill_odd_seat(change: TournamentChange) -> None:
    """With one house bot for the whole tournament, so two never meet."""
    tournament = change.tournament
    if not tournament.house_bots or tournament.entrants.filter(fills_seat=True).exists():
        return
    if (active := active_entrants(tournament)).count() % 2:
        ratings = Rating.objects.filter(ruleset=tournament.ruleset, user__in=active.values("user"))
        mean = ratings.aggregate(mean=Avg("rating", default=NEWCOMER.rating))["mean"]
        if bot := nearest_house_bot(tournament.ruleset, mean):
            _enter(change, bot, fills_seat=True)


def withdraw(*, tournament_id: str, user: User, now: datetime) -> None:
    """Before the start it leaves no trace. In an arena it is a pause."""
    with locked_tournament(tournament_id, now) as change:
        tournament = change.tournament
        require_open(tournament)
        entrant = entrant_of(tournament, user.pk)
        if entrant is None or entrant.status == EntrantStatus.REMOVED:
            return
        if tournament.is_scheduled:
            tournament.players -= 1
            change.add_event("entrant", entrant_id=entrant.pk, entrant_status="withdrawn")
            entrant.delete()
        elif tournament.is_arena and user.is_active:
            set_status(change, entrant, EntrantStatus.PAUSED)
        else:
            set_status(change, entrant, EntrantStatus.WITHDRAWN)


def remove_player(*, tournament_id: str, user_id: str, now: datetime) -> None:
    """For good, and also after the end: they lose their rank. It doesn't ask who wants it."""
    with locked_tournament(tournament_id, now) as change:
        tournament = change.tournament
        entrant = entrant_of(tournament, user_id)
        if entrant is None:
            raise not_entered()
        if entrant.status != EntrantStatus.REMOVED:
            entrant.sort_key = None if tournament.is_scheduled else UNRANKED
            entrant.save(update_fields=["sort_key"])
            tournament.players -= tournament.is_scheduled
            set_status(change, entrant, EntrantStatus.REMOVED)
            change.tell(entrant, "removed")


def pause_absentee(change: TournamentChange, entrant: Entrant) -> None:
    """A house bot could never ask to come back."""
    if entrant.is_active and not entrant.fills_seat:
        set_status(change, entrant, EntrantStatus.PAUSED)
        change.tell(entrant, "paused")


def set_status(change: TournamentChange, entrant: Entrant, status: EntrantStatus) -> None:
    if entrant.status != status:
        entrant.status, entrant.free_at = status, max(entrant.free_at, change.now)
        entrant.save(update_fields=["status", "free_at"])
        change.add_event("entrant", entrant_id=entrant.pk, entrant_status=str(status))
