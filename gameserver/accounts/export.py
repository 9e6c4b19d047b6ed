"""A user's data, as one JSON object that is never whole in memory."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import Any

import orjson
from django.conf import settings
from django.db.models import QuerySet

from engine.records import write_record
from gameserver.accounts.models import User
from gameserver.accounts.serializers import MeSerializer, TokenSerializer
from rooms.core.steps import run_steps
from rooms.core.times import iso
from rooms.matchmaking.lobby.models import Room
from rooms.play.games.snapshots import snapshot
from rooms.study.analyses.models import Analysis
from rooms.study.history.downloads import in_batches
from rooms.study.history.selectors import games_of
from rooms.study.records.selectors import full_records

FORMAT_VERSION = 1
_ROWS_A_QUERY = 500
_CHUNK_BYTES = 64 * 1024


def export_account(*, user: User, now: datetime) -> Iterator[bytes]:
    sections = {
        "format_version": FORMAT_VERSION,
        "exported_at": iso(now),
        "account": MeSerializer(user).data,
        "tokens": TokenSerializer(user.tokens.order_by("created_at"), many=True).data,
        "games": _games(user),
        "rooms": _rows(Room.objects.filter(creator=user), "name", "ruleset", "private", "game_id"),
        "analyses": _rows(Analysis.objects.filter(user=user), "ruleset", "position"),
    }
    for theirs in run_steps(settings.ACCOUNT_EXPORT_SECTIONS, user):
        sections |= theirs
    return _in_chunks(_object(sections))


def _games(user: User) -> Iterator[dict[str, Any]]:
    """The record adds what a snapshot lacks: clock times, and an import's tags and comments."""
    for games in in_batches(games_of(user, viewer=user, filters={}, with_imports=True)):
        for game, record in zip(games, full_records(games), strict=True):
            yield {**snapshot(game), "pgn": write_record(record)}


def _rows(rows: QuerySet[Any], *columns: str) -> Iterator[dict[str, Any]]:
    """Paged by key, since each chunk may be made on another thread."""
    rest = ordered = rows.order_by("id").values("id", "created_at", *columns)
    while page := list(rest[:_ROWS_A_QUERY]):
        yield from ({**row, "created_at": iso(row["created_at"])} for row in page)
        rest = ordered.filter(id__gt=page[-1]["id"])


def _object(sections: Mapping[str, Any]) -> Iterator[bytes]:
    """A section that is an iterator becomes a list, written an item at a time."""
    for number, (name, section) in enumerate(sections.items()):
        yield (b",\n" if number else b"{") + orjson.dumps(name) + b":"
        if isinstance(section, Iterator):
            yield b"["
            for index, item in enumerate(section):
                yield (b",\n" if index else b"\n") + orjson.dumps(item)
            yield b"]"
        else:
            yield orjson.dumps(section)
    yield b"}\n"


def _in_chunks(pieces: Iterator[bytes]) -> Iterator[bytes]:
    chunk = bytearray()
    for piece in pieces:
        chunk += piece
        if len(chunk) >= _CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)
