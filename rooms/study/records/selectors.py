"""Stored games as records."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC

from django.conf import settings

from engine import GOAT, TIGER, Ruleset, Side
from engine.move import Move as EngineMove
from engine.move import read_points
from engine.records import Ending, Ply, Record
from engine.records.record import ABORTED
from rooms.core.callers import User
from rooms.core.steps import run_steps
from rooms.play.games.board import position_of
from rooms.play.games.models import Game, Kind, Move, Status
from rooms.play.games.packing import moves_of
from rooms.play.games.problems import no_such_game
from rooms.play.games.selectors import can_see
from rooms.play.games.snapshots import player
from rooms.study.records.models import Notes

_DAY_SECONDS = 86_400


def bare_record(game: Game) -> Record:
    """The moves and the ending, from the game's own row."""
    start = position_of(game.ruleset, game.start_position)
    plies = tuple(Ply(move_named(text, start.ruleset)) for text in game.moves)
    return Record(start, plies, _ending(game))


def full_records(games: Sequence[Game]) -> list[Record]:
    """With tags, clocks and comments, in a few queries however many games there are."""
    moves = moves_of([game for game in games if game.clock or game.kind == Kind.IMPORTED])
    notes = Notes.objects.in_bulk([game.pk for game in games if game.kind == Kind.IMPORTED])
    records = {
        game.pk: _full_record(game, moves.get(game.pk, []), notes.get(game.pk)) for game in games
    }
    for further in run_steps(settings.RECORD_TAG_SOURCES, games):
        for game_id, tags in further.items():
            records[game_id] = replace(records[game_id], tags={**tags, **records[game_id].tags})
    return list(records.values())


def _full_record(game: Game, moves: Sequence[Move], notes: Notes | None) -> Record:
    clocks = {move.ply: move.goat_ms if move.side == GOAT else move.tiger_ms for move in moves}
    bare, comments = bare_record(game), notes.comments if notes else {}
    return Record(
        start=bare.start,
        plies=tuple(
            Ply(move, comments.get(str(ply), ""), clocks.get(ply))
            for ply, move in enumerate(bare.moves, start=1)
        ),
        ending=None if notes and notes.unfinished else bare.ending,
        tags=dict(notes.tags) if notes else _tags(game),
        comment=comments.get("0", ""),
    )


def notes_of_import(game_id: str, viewer: User | None) -> Notes:
    notes = Notes.objects.select_related("game").filter(game=game_id).first()
    if notes is None or not can_see(notes.game, viewer):
        raise no_such_game()
    return notes


def move_named(text: str, ruleset: Ruleset) -> EngineMove:
    """The move between the points named, legal or not. Raises `InvalidMove`."""
    origin, target = read_points(text, ruleset)
    names, index = ruleset.board.names, ruleset.board.index
    jumps = ruleset.jumps[index[origin]] if origin else ()
    killed = next((names[over] for over, landing in jumps if names[landing] == target), None)
    return EngineMove(origin, target, killed)


def _ending(game: Game) -> Ending | None:
    if game.status == Status.FINISHED:
        return Ending(Side(game.winner) if game.winner else None, game.reason)
    return Ending(None, ABORTED) if game.status == Status.ABORTED else None


def _tags(game: Game) -> dict[str, str]:
    started = game.created_at.astimezone(UTC)
    tags = {
        "GameId": game.id,
        "Date": f"{started:%Y.%m.%d}",
        "UTCTime": f"{started:%H:%M:%S}",
        "Goat": _name(game, GOAT),
        "Tiger": _name(game, TIGER),
        "Rated": "yes" if game.rated else "no",
    }
    for side, shown in (game.ratings or {}).items():
        tags[f"{side.capitalize()}Rating"] = str(shown["rating"])
    if (clock := game.clock) and clock.get("days_per_move"):
        tags["TimeControl"] = f"1/{clock['days_per_move'] * _DAY_SECONDS}"
    elif clock:
        tags["TimeControl"] = f"{clock['initial_seconds']}+{clock.get('increment_seconds') or 0}"
    return tags


def _name(game: Game, side: Side) -> str:
    shown = player(game, side)
    return str(shown.get("username") or shown.get("name") or f"AI level {shown['ai_level']}")
