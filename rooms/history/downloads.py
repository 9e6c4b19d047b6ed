"""Many games as a stream of chunks, in constant memory."""

from collections.abc import Iterator

import orjson

from engine.records import write_record
from rooms.games.snapshots import snapshot
from rooms.history.merging import Sets, in_batches
from rooms.records.selectors import full_records


def pgn_chunks(sets: Sets) -> Iterator[bytes]:
    for games in in_batches(sets):
        yield "".join(f"{write_record(record)}\n" for record in full_records(games)).encode()


def ndjson_chunks(sets: Sets) -> Iterator[bytes]:
    for games in in_batches(sets):
        yield b"".join(orjson.dumps(snapshot(game)) + b"\n" for game in games)
