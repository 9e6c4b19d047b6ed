"""What a tournament's organiser can do."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction

from rooms.competition.ratings.eligibility import require_rated_terms
from rooms.core.callers import User, lock_users
from rooms.core.limits.budgets import Budget, Cap
from rooms.core.problems import AccountRequired, InvalidRequest, InvalidToken, NotFound
from rooms.core.words import words
from rooms.tournaments.change import TournamentChange, locked_tournament
from rooms.tournaments.entries import MOST_PLAYERS, require_open
from rooms.tournaments.lifecycle import end, start
from rooms.tournaments.models import (
    OPEN,
    EndReason,
    Format,
    LegStatus,
    Result,
    Tournament,
    TournamentStatus,
)
from rooms.tournaments.problems import NoResult, NotTheOrganiser, TournamentStarted
from rooms.tournaments.results import store_result
from rooms.tournaments.selectors import active_entrants

ORGANISED = Cap(
    "organised_tournaments",
    10,
    "scheduled or running tournaments of one organiser",
    words("You have too many tournaments. Finish or cancel one first."),
)
ANNOUNCEMENTS = Budget(
    "announcements", 30, 3600, "announcements and new starting times by one organiser"
)

_FURTHEST_START = timedelta(days=366)
# A client that means "now" has a clock of its own, and a slow line.
_JUST_NOW = timedelta(minutes=1)
_DEFAULTS: dict[str, dict[str, int | None]] = {
    Format.ARENA: {"minutes": 60, "rounds": None, "games_per_pairing": 1, "pause_seconds": 0},
    Format.SWISS: {"minutes": None, "rounds": None, "games_per_pairing": 2, "pause_seconds": 30},
}
_DEFAULTS[Format.ROUND_ROBIN] = _DEFAULTS[Format.SWISS]


@transaction.atomic
def create_tournament(*, user: User, asked: Mapping[str, Any], now: datetime) -> Tournament:
    if user.is_guest:
        raise AccountRequired
    if not any(each.is_active for each in lock_users(user.pk).values()):
        raise InvalidToken
    ORGANISED.admit(Tournament.objects.filter(organiser=user, status__in=OPEN).count())
    tournament = Tournament(organiser=user, created_at=now, due_at=now)
    _apply(tournament, asked, user, now)
    tournament.save(force_insert=True)
    return tournament


def edit_tournament(
    *, tournament_id: str, user: User, asked: Mapping[str, Any], now: datetime
) -> None:
    with _as_organiser(tournament_id, user, now) as change:
        tournament = change.tournament
        _require_scheduled(tournament)
        starts_at = tournament.starts_at
        _apply(tournament, asked, user, now)
        if tournament.players > MOST_PLAYERS[tournament.format]:
            raise InvalidRequest.on(
                "format", "too_many_players", words("Too many have joined for this format.")
            )
        if tournament.rated and active_entrants(tournament).filter(user__is_guest=True).exists():
            raise InvalidRequest.on(
                "rated", "entrant_is_guest", words("A guest has joined, whose games are unrated.")
            )
        change.add_event("edited")
        if tournament.starts_at != starts_at:
            ANNOUNCEMENTS.spend(user.pk)
            change.tell_everyone("rescheduled")


def _apply(tournament: Tournament, asked: Mapping[str, Any], user: User, now: datetime) -> None:
    """From a checked input. What belongs to another format is ignored."""
    columns = dict(asked)
    if "ruleset" in asked:
        columns["ruleset"] = asked["ruleset"].id
    if "clock" in asked:
        columns["clock"] = asked["clock"].to_data()
    # A Swiss and a round robin share their settings, which a change between them keeps.
    defaults = _DEFAULTS[asked.get("format", tournament.format)]
    if defaults != _DEFAULTS.get(tournament.format):
        columns = defaults | columns
    for name, value in columns.items():
        setattr(tournament, name, value)
    if tournament.is_arena:
        tournament.games_per_pairing = 1
    else:
        tournament.minutes = None
    if tournament.format != Format.SWISS:
        tournament.rounds = None

    require_rated_terms(tournament.terms, user)
    if tournament.is_arena and not tournament.is_live:
        raise InvalidRequest.on(
            "clock", "not_live", words("An arena needs a clock in minutes, not in days.")
        )
    if not now - _JUST_NOW <= (asked.get("starts_at") or now) <= now + _FURTHEST_START:
        raise InvalidRequest.on(
            "starts_at", "out_of_range", words("The start must be within the coming year.")
        )


def start_tournament(*, tournament_id: str, user: User, now: datetime) -> None:
    with _as_organiser(tournament_id, user, now) as change:
        _require_scheduled(change.tournament)
        start(change)


def cancel_tournament(*, tournament_id: str, user: User, now: datetime) -> None:
    with _as_organiser(tournament_id, user, now) as change:
        if change.tournament.status != TournamentStatus.CANCELLED:
            require_open(change.tournament)
            end(change, TournamentStatus.CANCELLED, EndReason.BY_ORGANISER)


def make_announcement(*, tournament_id: str, user: User, text: str, now: datetime) -> None:
    with _as_organiser(tournament_id, user, now) as change:
        ANNOUNCEMENTS.spend(user.pk)
        change.tournament.announcement = text
        change.add_event("announcement", text=text)
        if change.tournament.is_open:
            change.tell_everyone("announcement")


def correct_result(
    *, tournament_id: str, user: User, leg_id: int, result: Result, now: datetime
) -> None:
    """Only the standings change. The game, its ratings and the rounds already paired stay."""
    with _as_organiser(tournament_id, user, now) as change:
        leg = change.tournament.legs.filter(pk=leg_id).first()
        if leg is None:
            raise NotFound("This tournament has no such game.")
        if leg.status != LegStatus.DECIDED or leg.tiger is None:
            raise NoResult
        if leg.result != result:
            leg.corrected = True
            store_result(change, leg, result)
            change.tell(leg.goat, "corrected")
            change.tell(leg.tiger, "corrected")


def require_organiser(tournament: Tournament, user: User) -> None:
    if tournament.organiser_id != user.pk:
        raise NotTheOrganiser


@contextmanager
def _as_organiser(tournament_id: str, user: User, now: datetime) -> Iterator[TournamentChange]:
    with locked_tournament(tournament_id, now) as change:
        require_organiser(change.tournament, user)
        yield change


def _require_scheduled(tournament: Tournament) -> None:
    require_open(tournament)
    if not tournament.is_scheduled:
        raise TournamentStarted
