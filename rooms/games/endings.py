from engine import Side
from rooms.clocks.running import stop_time
from rooms.games.change import Change
from rooms.games.models import Status
from rooms.games.signals import game_ending


def conclude(change: Change, *, winner: Side | None, reason: str) -> None:
    """Set the result. The caller records `game_ended`, after any event of its own."""
    change.game.winner, change.game.reason = str(winner or ""), str(reason)
    _close(change, Status.FINISHED)


def finish(change: Change, *, winner: Side | None, reason: str) -> None:
    conclude(change, winner=winner, reason=reason)
    change.record("game_ended")


def abort(change: Change) -> None:
    _close(change, Status.ABORTED)
    change.record("game_ended")


def _close(change: Change, status: Status) -> None:
    game = change.game
    game.status, game.ended_at = status, change.now
    game.offers, game.presence = {}, None
    game.ai_due_at = game.goat_present_until = game.tiger_present_until = None
    stop_time(game, change.now)
    game_ending.send(None, game=game, now=change.now)
