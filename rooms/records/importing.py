from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction

from engine import GOAT, TIGER, Ruleset, Side, UnknownRuleset, get_ruleset
from engine.records import InvalidRecord, Record, read_records
from engine.records.record import ABORTED
from rooms.callers import User
from rooms.games.models import Event, Game, Kind, Move, Status
from rooms.games.problems import no_such_game
from rooms.games.snapshots import changing_state
from rooms.problems import TooLarge
from rooms.records.budgets import IMPORTED_GAMES, MAX_GAMES, MAX_PLIES
from rooms.records.models import Notes
from rooms.records.problems import RecordUnreadable, RulesetUnpublished
from rooms.times import iso

# SQLite has one writer, so a long transaction would hold up every move on the server.
_ROWS_A_TRANSACTION = 300
_NAME_LENGTH = 100


@dataclass
class _Rows:
    game: Game
    notes: Notes
    moves: list[Move]
    events: list[Event]


def import_games(
    *, text: str | bytes, user: User, now: datetime, ruleset: Ruleset | None = None
) -> list[Game]:
    """All the games in the text or, if any is refused, none."""
    records = _read(text, ruleset)
    IMPORTED_GAMES.admit(Game.objects.filter(importer=user).count() + len(records) - 1)
    # A microsecond apart, so that lists and downloads, newest first, keep the text's order.
    rows = (
        _rows(record, user, now - timedelta(microseconds=index))
        for index, record in enumerate(records)
    )
    stored: list[Game] = []
    try:
        for batch in _batches(rows):
            _store(batch)
            stored += [each.game for each in batch]
    except Exception:
        Game.objects.filter(pk__in=[game.pk for game in stored]).delete()
        raise
    return stored


def delete_import(*, game_id: str, user: User) -> None:
    deleted, _ = Game.objects.filter(pk=game_id, kind=Kind.IMPORTED, importer=user).delete()
    if not deleted:
        raise no_such_game()


def _read(text: str | bytes, ruleset: Ruleset | None) -> list[Record]:
    records, plies = [], 0
    try:
        for record in read_records(text, ruleset):
            records.append(record)
            plies += len(record.plies)
            if len(records) > MAX_GAMES or plies > MAX_PLIES:
                raise TooLarge(
                    f"One import holds at most {MAX_GAMES} games and {MAX_PLIES} plies. "
                    f"Split the text before game {len(records)}."
                )
            if not _is_published(record.start.ruleset):
                raise RulesetUnpublished(
                    f"Game {len(records)} has rules of its own ({record.start.ruleset.id}), and "
                    "the server only stores the rulesets in GET /api/v1/rulesets. "
                    "`baghbakri review` can read it."
                )
    except InvalidRecord as error:
        raise RecordUnreadable(
            str(error),
            errors={"text": [str(error)]},
            line=error.line,
            ply=error.ply,
            move=error.move and error.move[:40],
            rule=error.rule,
        ) from None
    return records


def _is_published(ruleset: Ruleset) -> bool:
    try:
        return get_ruleset(ruleset.id) == ruleset
    except UnknownRuleset:
        return False


def _rows(record: Record, user: User, now: datetime) -> _Rows:
    ending, positions = record.ending, record.positions()
    game = Game(
        kind=Kind.IMPORTED,
        ruleset=record.start.ruleset.id,
        private=True,
        importer=user,
        created_at=now,
        ended_at=now,
        goat_name=record.tags.get("Goat", "")[:_NAME_LENGTH] or "Goats",
        tiger_name=record.tags.get("Tiger", "")[:_NAME_LENGTH] or "Tigers",
        start_position=str(record.start),
        position=str(positions[-1]),
        move_text=" ".join(map(str, record.moves)),
        ply=len(record.plies),
        revision=len(record.plies),
        last_event_id=2,
        status=Status.ABORTED,
    )
    if ending is not None and ending.reason != ABORTED:
        game.status = Status.FINISHED
        game.winner, game.reason = str(ending.winner or ""), str(ending.reason)

    moves, left_ms = [], dict[Side, int | None].fromkeys(Side)
    for index, ply in enumerate(record.plies):
        side = positions[index].turn
        left_ms[side] = ply.clock_ms
        moves.append(
            Move(
                game_id=game.pk,
                ply=index + 1,
                side=side.value,
                move=str(ply.move),
                killed=ply.move.killed or "",
                position=str(positions[index + 1]),
                played_at_revision=index,
                played_at=now,
                goat_ms=left_ms[GOAT],
                tiger_ms=left_ms[TIGER],
            )
        )
    # Nobody can have followed the game, so its log starts with all its moves on the board.
    state = {"at": iso(now), **changing_state(game)}
    events = [
        Event(game=game, number=1, type="game_started", data=state | {"moves": game.moves}),
        Event(game=game, number=2, type="game_ended", data=state),
    ]
    return _Rows(game, _notes(game, record), moves, events)


def _notes(game: Game, record: Record) -> Notes:
    comments = enumerate([record.comment, *(ply.comment for ply in record.plies)])
    return Notes(
        game_id=game.pk,
        tags=list(record.tags.items()),
        comments={str(ply): comment for ply, comment in comments if comment},
        unfinished=record.ending is None,
    )


def _batches(games: Iterable[_Rows]) -> Iterator[list[_Rows]]:
    batch, size = [], 0
    for rows in games:
        batch.append(rows)
        size += len(rows.moves) + 10
        if size >= _ROWS_A_TRANSACTION:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


@transaction.atomic
def _store(batch: Sequence[_Rows]) -> None:
    Game.objects.bulk_create(rows.game for rows in batch)
    Notes.objects.bulk_create(rows.notes for rows in batch)
    Move.objects.bulk_create(move for rows in batch for move in rows.moves)
    Event.objects.bulk_create(event for rows in batch for event in rows.events)
