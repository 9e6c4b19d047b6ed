"""The ways in which one player ends a game."""

from datetime import datetime

from rooms.callers import User
from rooms.games.board import both_have_moved
from rooms.games.endings import abort, finish
from rooms.games.locking import changing, require_active, side_of
from rooms.games.models import Game
from rooms.games.problems import TooLateToAbort


def resign(*, game_id: str, user: User, now: datetime) -> Game:
    with changing(game_id, now) as change:
        side = side_of(change.game, user)
        require_active(change.game)
        finish(change, winner=side.opponent, reason="resignation")
    return change.game


def abort_game(*, game_id: str, user: User, now: datetime) -> Game:
    with changing(game_id, now) as change:
        side_of(change.game, user)
        require_active(change.game)
        if both_have_moved(change.game):
            raise TooLateToAbort
        abort(change)
    return change.game
