"""Stores the games of an imported text."""

import time
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction

from engine import Ruleset
from rooms.core.callers import User
from rooms.core.limits.budgets import Budget, Cap
from rooms.core.threads.side_process import SideProcess
from rooms.core.times import iso
from rooms.core.words import words
from rooms.play.games.models import Event, Game, Kind, Move, Status
from rooms.play.games.packing import delete_games
from rooms.play.games.problems import no_such_game
from rooms.play.games.snapshots import event_state
from rooms.play.rulesets.services import keep_rulesets
from rooms.study.records.models import Notes
from rooms.study.records.parsing import MOVE_COLUMNS, ParsedGame, parse_games

IMPORTS = Budget("imports", 120, 3600, "imports by one user")
IMPORTED_GAMES = Cap(
    "imported_games",
    10_000,
    "imported games of one user",
    words("You have imported too many games. Delete one first."),
)


Batch = Sequence[tuple[Game, ParsedGame]]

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
        parsed_games = parse_games(text, ruleset)
    else:
        parsed_games = _reader.run(parse_games, text, ruleset)
    IMPORTED_GAMES.admit(Game.objects.filter(importer=user).count() + len(parsed_games) - 1)
    keep_rulesets(rulesets=(parsed.ruleset for parsed in parsed_games), user=user, now=now)
    # A microsecond apart, so that lists and downloads, newest first, keep the text's order.
    games = (
        (_new_game(parsed, user, now - timedelta(microseconds=index)), parsed)
        for index, parsed in enumerate(parsed_games)
    )
    stored: list[Game] = []
    try:
        for batch in _batches(games):
            if stored and settings.USES_SQLITE:
                time.sleep(_PAUSE_SECONDS)
            _store(batch)
            stored += [game for game, _ in batch]
    except Exception:
        delete_games(Game.objects.filter(pk__in=[game.pk for game in stored]))
        raise
    return stored


def delete_import(*, game_id: str, user: User) -> None:
    if not delete_games(Game.objects.filter(pk=game_id, kind=Kind.IMPORTED, importer=user)):
        raise no_such_game()


def set_import_private(*, game_id: str, user: User, private: bool) -> None:
    if not Game.objects.filter(pk=game_id, importer=user).update(private=private):
        raise no_such_game()


def _new_game(parsed: ParsedGame, user: User, now: datetime) -> Game:
    return Game(
        kind=Kind.IMPORTED,
        private=True,
        importer=user,
        created_at=now,
        ended_at=now,
        last_event_id=2,
        status=Status.FINISHED if "reason" in parsed.game else Status.ABORTED,
        **parsed.game,
    )


def _events(game: Game) -> Iterator[Event]:
    """Nobody can have followed the game, so its log starts with all its moves on the board."""
    state = {"at": iso(game.created_at), **event_state(game)}
    yield Event(game=game, number=1, type="game_started", data=state | {"moves": game.moves})
    yield Event(game=game, number=2, type="game_ended", data=state)


def _batches(games: Iterable[tuple[Game, ParsedGame]]) -> Iterator[Batch]:
    batch, size = [], 0
    for game, parsed in games:
        batch.append((game, parsed))
        size += len(parsed.moves) + 10
        if size >= _ROWS_A_TRANSACTION:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


@transaction.atomic
def _store(batch: Batch) -> None:
    Game.objects.bulk_create(game for game, _ in batch)
    Notes.objects.bulk_create(Notes(game_id=game.pk, **parsed.notes) for game, parsed in batch)
    Event.objects.bulk_create(event for game, _ in batch for event in _events(game))
    Move.objects.bulk_create(
        Move(
            game_id=game.pk, played_at=game.created_at, **dict(zip(MOVE_COLUMNS, move, strict=True))
        )
        for game, parsed in batch
        for move in parsed.moves
    )
