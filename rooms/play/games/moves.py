"""Plays a move, for a user or for the AI."""

from datetime import datetime, timedelta
from typing import NamedTuple

from engine import EngineError, Side
from engine.move import read_points
from rooms.core.callers import User
from rooms.core.sql.writes import NeedsLock
from rooms.play.games import board
from rooms.play.games.change import Change
from rooms.play.games.finishing import Verdict, finish_game
from rooms.play.games.locking import locked_game, require_active, side_of
from rooms.play.games.metrics import count_ai_move, count_move
from rooms.play.games.models import Game
from rooms.play.games.packing import moves_of
from rooms.play.games.presence import mark_present
from rooms.play.games.problems import NotYourTurn, StaleRevision
from rooms.play.games.snapshots import snapshot
from rooms.play.games.timing import charge_ai, press_clock
from rooms.play.games.unlocked import unlocked_game


class Played(NamedTuple):
    game: Game
    was_retry: bool


def play_move(
    *, game_id: str, user: User, move: str, now: datetime, revision: int | None = None
) -> Played:
    def is_due(game: Game) -> bool:
        is_current = game.is_active and revision in (None, game.revision)
        return is_current and game.user_id_on(board.turn_of(game)) == user.pk

    try:
        with unlocked_game(game_id, now, is_due) as change:
            played = _play(change, user, move, revision)
    except (NeedsLock, EngineError):
        with locked_game(game_id, now) as change:
            played = _play(change, user, move, revision)
    if not played.was_retry:
        count_move(now)
    return played


def _play(change: Change, user: User, move: str, revision: int | None) -> Played:
    game = change.game
    side = side_of(game, user)
    if revision is not None and revision != game.revision:
        if _was_played(game, user, move, revision):
            return Played(game, was_retry=True)
        raise StaleRevision(game=snapshot(game))
    require_active(game)
    if side is not board.turn_of(game):
        _points(game, move)
        raise NotYourTurn
    mark_present(game, side, change.now)
    apply_move(change, move)
    return Played(game, was_retry=False)


def play_ai_move(
    *, game_id: str, move: str, revision: int, now: datetime, thought_ms: int = 0
) -> None:
    """A late or doubled answer changes nothing."""
    with locked_game(game_id, now) as change:
        game = change.game
        if game.revision != revision or not board.is_ai_to_move(game):
            return
        charge_ai(game, timedelta(milliseconds=thought_ms), now)
        if game.ai_unavailable:
            game.ai_unavailable = False
            change.add_event("ai_availability")
        game.ai_failures = 0
        apply_move(change, move)
    count_ai_move(game)


def apply_move(change: Change, text: str) -> None:
    """Play for the side to move. Raises the engine's `InvalidMove` or `IllegalMove`."""
    game = change.game
    before = board.resume(game)
    after = before.play(text)
    side, move = before.position.turn, after.moves[-1]

    board.store(game, after)
    game.move_text = f"{game.move_text} {move}".lstrip()
    game.ply += 1
    game.revision += 1
    game.offers = _offers_that_outlive_a_move(game, side)
    press_clock(game, mover=side, now=change.now)

    clock = game.clock or {}
    change.add_move(
        ply=game.ply,
        side=side.value,
        move=str(move),
        killed=move.killed or "",
        position=game.position,
        played_at_revision=game.revision - 1,
        goat_ms=clock.get("goat_ms"),
        tiger_ms=clock.get("tiger_ms"),
    )
    played = {"side": side.value, "move": str(move), "killed": move.killed}
    if result := after.result:
        finish_game(change, Verdict(result.winner, result.reason), last_move=played)
    else:
        change.add_event("move", **played)


def _offers_that_outlive_a_move(game: Game, mover: Side) -> dict[str, str]:
    """A move declines the opponent's draw offer, and outdates any takeback."""
    return {"draw": mover.value} if game.offers.get("draw") == mover else {}


def _points(game: Game, move: str) -> tuple[str | None, str]:
    return read_points(move, board.position_of(game.ruleset, game.position).ruleset)


def _was_played(game: Game, user: User, move: str, revision: int) -> bool:
    points = _points(game, move)
    return any(
        played.played_at_revision == revision
        and played.side in game.sides_of(user.pk)
        and _points(game, played.move) == points
        for played in moves_of([game])[game.pk]
    )
