from typing import Any

from django.db.models import Q, QuerySet

from rooms.core.realtime.feeds import EVENTS_A_PAGE, numbered_log
from rooms.tournaments.models import (
    UNDECIDED,
    Entrant,
    EntrantStatus,
    Leg,
    Tournament,
    TournamentEvent,
)
from rooms.tournaments.problems import no_such_tournament


def with_organisers() -> QuerySet[Tournament]:
    return Tournament.objects.select_related("organiser")


def find_tournament(tournament_id: str) -> Tournament:
    tournament = with_organisers().filter(pk=tournament_id).first()
    if tournament is None:
        raise no_such_tournament()
    return tournament


def entered_or_organised_by(user_id: str) -> Q:
    entered = Entrant.objects.filter(user=user_id).values("tournament")
    return Q(organiser=user_id) | Q(pk__in=entered)


def entrant_of(tournament: Tournament, user_id: str) -> Entrant | None:
    return tournament.entrants.filter(user=user_id).first()


def active_entrants(tournament: Tournament) -> QuerySet[Entrant]:
    """Apart from the house bot."""
    return tournament.entrants.filter(status=EntrantStatus.ACTIVE, fills_seat=False)


def undecided_legs(tournament: Tournament) -> QuerySet[Leg]:
    return tournament.legs.filter(status__in=UNDECIDED)


def legs_of(*entrant_ids: int) -> QuerySet[Leg]:
    return Leg.objects.filter(Q(goat__in=entrant_ids) | Q(tiger__in=entrant_ids))


def present_event(event: TournamentEvent) -> dict[str, Any]:
    return {
        "id": event.number,
        "type": event.type,
        "tournament_id": event.tournament_id,
        **event.data,
    }


def _events_after(tournament_id: str, after: int) -> list[dict[str, Any]]:
    events = TournamentEvent.objects.filter(tournament=tournament_id, number__gt=after)
    return [present_event(event) for event in events.order_by("number")[:EVENTS_A_PAGE]]


TOURNAMENT_LOG = numbered_log("tournament", Tournament, _events_after)
