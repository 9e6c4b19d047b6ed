"""Hints, and playing on from a replay."""

from datetime import datetime

from engine import Side
from rooms.analyses.models import Analysis
from rooms.analyses.services import request_analysis
from rooms.callers import User
from rooms.clocks.clock import TimeControl
from rooms.games import board
from rooms.games.locking import require_active, side_of
from rooms.games.models import Game
from rooms.games.problems import NotYourTurn
from rooms.games.selectors import visible_game
from rooms.games.starting import Ai, admit_to_game, start_game
from rooms.problems import InvalidRequest
from rooms.records.selectors import bare_record
from rooms.reviews.fair_play import require_help_is_fair


def request_hint(*, game_id: str, user: User, now: datetime) -> Analysis:
    game = visible_game(game_id, user)
    require_help_is_fair(game, user)
    require_active(game)
    if side_of(game, user) is not board.turn_of(game):
        raise NotYourTurn
    position = board.position_of(game.ruleset, game.position)
    return request_analysis(user=user, position=position, now=now)


def play_on(
    *,
    game_id: str,
    user: User,
    now: datetime,
    ai_level: int,
    ply: int | None = None,
    side: Side | None = None,
    clock: TimeControl | None = None,
    private: bool | None = None,
) -> Game:
    """A new game against the AI, from the position after `ply`."""
    source = visible_game(game_id, user)
    require_help_is_fair(source, user)
    if ply is not None and ply > source.ply:
        raise InvalidRequest.of({"ply": [f"This game has plies 0 to {source.ply}."]})
    admit_to_game(user)
    position = bare_record(source).positions()[source.ply if ply is None else ply]
    side = side or position.turn
    return start_game(
        players={side: user, side.opponent: Ai(ai_level)},
        ruleset=position.ruleset,
        position=position,
        time_control=clock,
        private=source.private if private is None else private,
        now=now,
    )
