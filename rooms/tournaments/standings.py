"""Reads the standings from their index. Equal sort keys share a rank."""

from typing import NamedTuple

from django.db.models import Q, QuerySet

from rooms.tournaments.models import Entrant, Tournament
from rooms.tournaments.scoring import UNRANKED


class Place(NamedTuple):
    entrant: Entrant
    rank: int | None
    tied: bool


def listed(tournament: Tournament) -> QuerySet[Entrant]:
    return tournament.entrants.filter(sort_key__isnull=False)


def places(tournament: Tournament, *, after: tuple[int, int] | None, limit: int) -> list[Place]:
    """Best first. `after` is the sort key and the id of the last entrant that was seen."""
    # No join: until PostgreSQL has counted a new field, it would join all of it and then sort.
    rows = listed(tournament).prefetch_related("user").order_by("-sort_key", "pk")
    above = ahead = 0
    key = None
    if after is not None:
        key, last_id = after
        rows = rows.filter(Q(sort_key__lt=key) | Q(pk__gt=last_id), sort_key__lte=key)
        above = listed(tournament).filter(sort_key__gt=key).count()
        ahead = above + listed(tournament).filter(sort_key=key, pk__lte=last_id).count()
    # One more, to see whether the last is tied.
    entrants = list(rows[: limit + 1])
    found = []
    for index, entrant in enumerate(entrants[:limit]):
        if entrant.sort_key != key:
            key, above = entrant.sort_key, ahead + index
        equal_follows = any(each.sort_key == key for each in entrants[index + 1 : index + 2])
        tied = above < ahead + index or equal_follows
        found.append(
            Place(entrant, None, False) if key == UNRANKED else Place(entrant, above + 1, tied)
        )
    return found


def place_of(tournament: Tournament, entrant: Entrant) -> Place:
    if entrant.sort_key in (None, UNRANKED):
        return Place(entrant, None, False)
    above = listed(tournament).filter(sort_key__gt=entrant.sort_key).count()
    equals = listed(tournament).filter(sort_key=entrant.sort_key).exclude(pk=entrant.pk)
    return Place(entrant, above + 1, equals.exists())
