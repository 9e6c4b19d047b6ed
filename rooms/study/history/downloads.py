"""Many games as a stream of chunks, in constant memory."""

from collections.abc import Iterable, Iterator, Sequence

import orjson
from django.db.models import QuerySet

from engine.records import Record, write_record
from rooms.core.api.paging import rows_after
from rooms.play.games.models import Game
from rooms.play.games.snapshots import snapshot

Sets = Sequence[QuerySet[Game]]

BATCH = 100


def in_batches(sets: Sets) -> Iterator[list[Game]]:
    """Newest first. No cursor stays open between batches, so a slow reader holds nothing."""
    after = None
    while batch := rows_after(sets, after, BATCH):
        yield batch
        after = batch[-1].created_at, batch[-1].pk


def pgn_chunk(records: Iterable[Record]) -> bytes:
    return "".join(f"{write_record(record)}\n" for record in records).encode()


def ndjson_chunk(games: Iterable[Game]) -> bytes:
    return b"".join(orjson.dumps(snapshot(game)) + b"\n" for game in games)
