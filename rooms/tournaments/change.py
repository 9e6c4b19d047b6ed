"""Every change to a tournament happens under its lock, which comes before a game's or a user's."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db import transaction

from rooms.core.realtime.wakeups import announce
from rooms.core.times import iso
from rooms.play.inbox.notices import Notice, notify
from rooms.tournaments.models import Entrant, Tournament, TournamentEvent
from rooms.tournaments.problems import no_such_tournament
from rooms.tournaments.selectors import TOURNAMENT_LOG, present_event

_COLUMNS = [field.attname for field in Tournament._meta.concrete_fields]


class TournamentChange:
    """A tournament's new state, its events and its entrants' notices, saved together."""

    def __init__(self, tournament: Tournament, now: datetime) -> None:
        self.tournament = tournament
        self.now = now
        self._stored = dict(vars(tournament))
        self._events: list[TournamentEvent] = []
        self._notices: list[Notice] = []

    def add_event(self, type: str, **details: Any) -> None:
        """Append an event that shows the tournament as it stands now."""
        tournament = self.tournament
        tournament.last_event_id += 1
        data = {
            "at": iso(self.now),
            **details,
            "status": str(tournament.status),
            "end_reason": str(tournament.end_reason) or None,
            "round": tournament.round,
            "rounds": tournament.rounds,
            "players": tournament.players,
            **{
                name: iso(getattr(tournament, name))
                for name in ("starts_at", "next_round_at", "ends_at", "ended_at")
            },
        }
        self._events.append(
            TournamentEvent(
                tournament=tournament, number=tournament.last_event_id, type=type, data=data
            )
        )

    def tell(self, entrant: Entrant, action: str) -> None:
        if entrant.user_id is not None and not entrant.fills_seat:
            data = {"tournament_id": self.tournament.id, "action": action}
            self._notices.append(Notice(entrant.user_id, "tournament", data))

    def tell_everyone(self, action: str) -> None:
        self.tournament.broadcasts.create(action=action)

    def save(self) -> None:
        tournament = self.tournament
        changed = [name for name in _COLUMNS if getattr(tournament, name) != self._stored[name]]
        tournament.save(update_fields=changed)
        if events := TournamentEvent.objects.bulk_create(self._events):
            topic = TOURNAMENT_LOG.topic(tournament.id)
            announce(topic, tournament.last_event_id, map(present_event, events))
        notify(self._notices, self.now)


@contextmanager
def locked_tournament(tournament_id: str, now: datetime) -> Iterator[TournamentChange]:
    """Unless the block sets a later `due_at`, the sweep then looks at what follows from it."""
    with transaction.atomic():
        try:
            tournament = Tournament.objects.select_for_update(no_key=True).get(pk=tournament_id)
        except Tournament.DoesNotExist:
            raise no_such_tournament() from None
        change = TournamentChange(tournament, now)
        tournament.due_at = min(now, tournament.due_at or now)
        yield change
        change.save()
