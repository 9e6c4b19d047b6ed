"""Packs a finished game's moves and events into one compressed row, and reads them from either.

Nothing is dropped or worked out anew, so every later version shows an old game as it was. An event
that comes afterwards, such as a rematch, is a row of its own until the game is packed again.
Readers take the loose rows first, so that packing between their two reads hides nothing.
"""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

import orjson
import zstandard
from django.db import transaction
from django.db.models import QuerySet

from rooms.core.sweeper import between_moves, first_ids, for_each
from rooms.play.games.models import Event, Game, Move, PackedGame

# By then the rematch and the first replay are over.
PACKED_AFTER = timedelta(hours=1)
_COMPRESSION_LEVEL = 15
_MOVE_COLUMNS = [field.name for field in Move._meta.concrete_fields if field.name != "game"]

Row = dict[str, Any]


def moves_of(games: Sequence[Game]) -> dict[str, list[Move]]:
    """In order, by the game's id, in two queries at most."""
    rows: dict[str, list[Row]] = {game.pk: [] for game in games}
    for row in Move.objects.filter(game__in=rows).order_by("ply").values("game", *_MOVE_COLUMNS):
        rows[row.pop("game")].append(row)
    for packed in PackedGame.objects.filter(pk__in=[pk for pk in rows if not rows[pk]]):
        rows[packed.pk] = [
            row | {"played_at": datetime.fromisoformat(row["played_at"])}
            for row in _unpack(packed, "moves")
        ]
    return {game.pk: [Move(game=game, **row) for row in rows[game.pk]] for game in games}


def events_after(game_id: str, after: int, most: int) -> list[Event]:
    loose = list(Event.objects.filter(game=game_id, number__gt=after).order_by("number")[:most])
    if loose and loose[0].number == after + 1:
        return loose
    rows = _unpack(PackedGame.objects.filter(pk=game_id).first(), "events")
    packed = [
        Event(game_id=game_id, number=row.pop("number"), type=row.pop("type"), data=row)
        for row in rows[after : after + most]
    ]
    return [*packed, *(event for event in loose if event.number > len(rows))][:most]


def pack_finished_games(now: datetime) -> None:
    due = Game.objects.filter(is_packed=False, ended_at__lte=now - PACKED_AFTER)
    for_each(first_ids(due), lambda game_id: between_moves(_pack, game_id))


@transaction.atomic
def delete_games(games: QuerySet[Game]) -> int:
    """How many. They are locked before their moves, as for packing, or the two could deadlock."""
    locked = list(games.order_by("pk").select_for_update().values_list("pk", flat=True))
    Game.objects.filter(pk__in=locked).delete()
    return len(locked)


@transaction.atomic
def _pack(game_id: str) -> None:
    game = Game.objects.select_for_update(no_key=True).filter(pk=game_id).first()
    if game is None:
        return
    before = PackedGame.objects.filter(pk=game_id).first()
    moves = game.history.order_by("ply").values(*_MOVE_COLUMNS)
    events = [
        {"number": e.number, "type": e.type, **e.data} for e in game.events.order_by("number")
    ]
    tables = {
        "moves": _by_column([*_unpack(before, "moves"), *moves]),
        "events": _by_column([*_unpack(before, "events"), *events]),
    }
    compressor = zstandard.ZstdCompressor(_COMPRESSION_LEVEL, write_checksum=True)
    PackedGame(game=game, content=compressor.compress(orjson.dumps(tables))).save()
    game.history.all().delete()
    game.events.all().delete()
    game.is_packed, game.earlier = True, ""
    game.save(update_fields=["is_packed", "earlier"])


def _by_column(rows: Sequence[Row]) -> Row:
    """Like values side by side compress to two thirds of what the rows would."""
    values = defaultdict(list)
    for row in rows:
        for name, value in row.items():
            values[name].append(value)
    return {"names": [list(row) for row in rows], "values": values}


def _unpack(packed: PackedGame | None, table: str) -> list[Row]:
    if packed is None:
        return []
    columns = orjson.loads(zstandard.decompress(packed.content))[table]
    values = {name: iter(column) for name, column in columns["values"].items()}
    return [{name: next(values[name]) for name in names} for names in columns["names"]]
