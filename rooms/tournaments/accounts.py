"""Tournaments in a user's export, and what the closing of an account does to them."""

from contextlib import suppress
from datetime import datetime
from typing import Any

from rooms.core.callers import User
from rooms.tournaments.change import locked_tournament
from rooms.tournaments.entries import withdraw
from rooms.tournaments.lifecycle import end
from rooms.tournaments.models import OPEN, EndReason, Entrant, Tournament, TournamentStatus
from rooms.tournaments.problems import TournamentOver
from rooms.tournaments.selectors import entered_or_organised_by, with_organisers
from rooms.tournaments.serializers import TournamentDetailSerializer


def leave_tournaments(user: User, now: datetime) -> None:
    """What they organised runs on without them, if it has started."""
    entries = Entrant.objects.filter(user=user, tournament__status__in=OPEN)
    for tournament_id in entries.values_list("tournament", flat=True):
        with suppress(TournamentOver):
            withdraw(tournament_id=tournament_id, user=user, now=now)
    for tournament_id in Tournament.objects.filter(organiser=user).values_list("pk", flat=True):
        with locked_tournament(tournament_id, now) as change:
            if change.tournament.is_scheduled:
                end(change, TournamentStatus.CANCELLED, EndReason.BY_ORGANISER)
            if user.delete_at is not None:
                _erase_organisers_words(change.tournament)
                change.add_event("edited")


def _erase_organisers_words(tournament: Tournament) -> None:
    """The entry code stays, or the tournament would be open to all."""
    tournament.name = tournament.announcement = ""
    announcements = tournament.events.filter(type="announcement")
    for number, data in announcements.values_list("number", "data"):
        announcements.filter(number=number).update(data={**data, "text": ""})


def export_tournaments(user: User) -> dict[str, Any]:
    mine = with_organisers().filter(entered_or_organised_by(user.pk)).order_by("created_at")
    return {"tournaments": [_exported(tournament, user) for tournament in mine]}


def _exported(tournament: Tournament, user: User) -> dict[str, Any]:
    shown = dict(TournamentDetailSerializer(tournament, context={"user": user}).data)
    if tournament.organiser_id == user.pk:
        announcements = tournament.events.filter(type="announcement").order_by("number")
        shown["announcements"] = [event.data["text"] for event in announcements]
    return shown
