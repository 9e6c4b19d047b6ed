import time
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection, transaction

from engine import Ruleset
from rooms.callers import User
from rooms.games.models import Event, Game, Kind, Move, Status
from rooms.games.problems import no_such_game
from rooms.games.snapshots import changing_state
from rooms.records.budgets import IMPORTED_GAMES
from rooms.records.flattening import MOVE_COLUMNS, FlatGame, flatten_games
from rooms.records.models import Notes
from rooms.records.side_process import SideProcess
from rooms.times import iso

Batch = Sequence[tuple[Game, FlatGame]]

_reader = SideProcess()
# A few games, which take less time to read than a process takes to start.
_SHORT_TEXT = 4_000
# SQLite has one writer, and no queue for it: moves get their turn between short transactions.
_ROWS_A_TRANSACTION = 300
_PAUSE_SECONDS = 0.01


def import_games(
    *, text: str | bytes, user: User, now: datetime, ruleset: Ruleset | None = None
) -> list[Game]:
    """All the games in the text or, if any is refused, none."""
    if len(text) <= _SHORT_TEXT:
        flat_games = flatten_games(text, ruleset)
    else:
        flat_games = _reader.run(flatten_games, text, ruleset)
    IMPORTED_GAMES.admit(Game.objects.filter(importer=user).count() + len(flat_games) - 1)
    # A microsecond apart, so that lists and downloads, newest first, keep the text's order.
    games = (
        (_new_game(flat, user, now - timedelta(microseconds=index)), flat)
        for index, flat in enumerate(flat_games)
    )
    stored: list[Game] = []
    try:
        for batch in _batches(games):
            if stored and settings.USES_SQLITE:
                time.sleep(_PAUSE_SECONDS)
            _store(batch)
            stored += [game for game, _ in batch]
    except Exception:
        Game.objects.filter(pk__in=[game.pk for game in stored]).delete()
        raise
    return stored


def delete_import(*, game_id: str, user: User) -> None:
    deleted, _ = Game.objects.filter(pk=game_id, kind=Kind.IMPORTED, importer=user).delete()
    if not deleted:
        raise no_such_game()


def _new_game(flat: FlatGame, user: User, now: datetime) -> Game:
    return Game(
        kind=Kind.IMPORTED,
        private=True,
        importer=user,
        created_at=now,
        ended_at=now,
        last_event_id=2,
        status=Status.FINISHED if "reason" in flat.game else Status.ABORTED,
        **flat.game,
    )


def _events(game: Game) -> Iterator[Event]:
    """Nobody can have followed the game, so its log starts with all its moves on the board."""
    state = {"at": iso(game.created_at), **changing_state(game)}
    yield Event(game=game, number=1, type="game_started", data=state | {"moves": game.moves})
    yield Event(game=game, number=2, type="game_ended", data=state)


def _batches(games: Iterable[tuple[Game, FlatGame]]) -> Iterator[Batch]:
    batch, size = [], 0
    for game, flat in games:
        batch.append((game, flat))
        size += len(flat.moves) + 10
        if size >= _ROWS_A_TRANSACTION:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


@transaction.atomic
def _store(batch: Batch) -> None:
    Game.objects.bulk_create(game for game, _ in batch)
    Notes.objects.bulk_create(Notes(game_id=game.pk, **flat.notes) for game, flat in batch)
    Event.objects.bulk_create(event for game, _ in batch for event in _events(game))
    _insert_moves(batch)


def _insert_moves(batch: Batch) -> None:
    """In SQL, because `bulk_create` spends most of the transaction preparing each value.

    In few statements, because the thread waits for the interpreter again after each.
    """
    columns = ("game_id", "played_at", *MOVE_COLUMNS)
    names = ", ".join(map(connection.ops.quote_name, columns))
    row = f"({', '.join(['%s'] * len(columns))})"
    with connection.cursor() as cursor:
        for game, flat in batch:
            shared = (game.pk, connection.ops.adapt_datetimefield_value(game.created_at))
            for start in range(0, len(flat.moves), _ROWS_A_TRANSACTION):
                moves = flat.moves[start : start + _ROWS_A_TRANSACTION]
                cursor.execute(
                    f"INSERT INTO {Move._meta.db_table} ({names}) "
                    f"VALUES {', '.join([row] * len(moves))}",
                    [value for move in moves for value in (*shared, *move)],
                )
