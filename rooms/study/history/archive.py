"""All public finished games, for anyone to download."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from django.db.models import QuerySet

from engine.records import Record
from engine.records.tags import canonical_name
from rooms.core.api.paging import rows_after
from rooms.core.problems import InvalidRequest
from rooms.play.games.models import Game, Kind, Status
from rooms.play.games.selectors import with_players
from rooms.study.history.downloads import BATCH
from rooms.study.records.selectors import full_records

_COLUMNS = {"since": "ended_at__gte", "until": "ended_at__lte", "ids": "pk__in", "rated": "rated"}


def archived_games(filters: Mapping[str, Any]) -> Iterator[list[Game]]:
    """In batches, in the order in which they ended, so that a later download can go on."""
    public = with_players().filter(status=Status.FINISHED, private=False)
    games = public.filter(
        **{column: filters[name] for name, column in _COLUMNS.items() if name in filters}
    )
    if "ruleset" in filters:
        games = games.filter(ruleset=filters["ruleset"].id)
    last = None
    if "cursor" in filters and not (last := public.filter(pk=filters["cursor"]).first()):
        raise InvalidRequest.on(
            "cursor",
            "invalid_cursor",
            detail="No public finished game has this id. Give that of an earlier game, or `since`.",
        )
    return _batches(games, last, filters.get("limit", float("inf")))


def archived_records(games: Sequence[Game]) -> list[Record]:
    """An import's tags are its importer's word, so it is marked, and can't pose as another game."""
    return [
        _marked(record, game.id) if game.kind == Kind.IMPORTED else record
        for game, record in zip(games, full_records(games), strict=True)
    ]


def _marked(record: Record, game_id: str) -> Record:
    # A stored `imported` beside `Imported` would be one tag given twice, which readers refuse.
    tags = {canonical_name(name): value for name, value in record.tags.items()}
    return replace(record, tags=tags | {"GameId": game_id, "Imported": "yes"})


def _batches(games: QuerySet[Game], last: Game | None, left: float) -> Iterator[list[Game]]:
    while left:
        after = (last.ended_at, last.pk) if last and last.ended_at else None
        batch = rows_after([games], after, int(min(left, BATCH)), "ended_at", oldest_first=True)
        if not batch:
            return
        yield batch
        last, left = batch[-1], left - len(batch)
