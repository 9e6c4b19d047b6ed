"""Reads several sets of games as one list, newest first, taking only a page from each."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from django.db.models import Q, QuerySet
from rest_framework.request import Request
from rest_framework.response import Response

from rooms.api.inputs import checked
from rooms.api.paging import PageQuery, _read_cursor, newest_first
from rooms.games.models import Game
from rooms.games.selectors import with_players
from rooms.games.snapshots import snapshot

Sets = Sequence[QuerySet[Game]]
Key = tuple[datetime, str]

BATCH = 100


def page_of(request: Request, sets: Sets) -> Response:
    query = checked(PageQuery, request.query_params.dict())
    after = _read_cursor(query["cursor"], Game) if "cursor" in query else None
    return newest_first(request, _candidates(sets, after, query["limit"] + 1), snapshot)


def in_batches(sets: Sets) -> Iterator[list[Game]]:
    """No cursor stays open between batches, so a slow reader holds nothing."""
    after = None
    while batch := list(_candidates(sets, after, BATCH).order_by("-created_at", "-pk")[:BATCH]):
        yield batch
        after = batch[-1].created_at, batch[-1].pk


def _candidates(sets: Sets, after: Key | None, limit: int) -> QuerySet[Game]:
    ids: list[str] = []
    for games in sets:
        if after is not None:
            moment, last_id = after
            games = games.filter(
                Q(created_at__lt=moment) | Q(pk__lt=last_id), created_at__lte=moment
            )
        ids += games.order_by("-created_at", "-pk").values_list("pk", flat=True)[:limit]
    return with_players().filter(pk__in=ids)
