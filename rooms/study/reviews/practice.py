"""Hints, and playing on from a replay."""

from dataclasses import replace
from datetime import datetime

from engine import Side
from rooms.core.callers import User
from rooms.core.problems import InvalidRequest
from rooms.core.words import words
from rooms.play.clocks.clock import TimeControl
from rooms.play.games import board
from rooms.play.games.locking import require_active, side_of
from rooms.play.games.models import Game
from rooms.play.games.problems import NotYourTurn
from rooms.play.games.selectors import visible_game
from rooms.play.games.starting import Ai, start_game
from rooms.play.games.terms import GameTerms, UnratedReason
from rooms.study.analyses.models import Analysis
from rooms.study.analyses.services import request_analysis
from rooms.study.records.selectors import bare_record
from rooms.study.reviews.services import require_help_is_fair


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
    rated: bool = False,
) -> Game:
    """A new game against the AI, from the position after `ply`."""
    source = visible_game(game_id, user)
    require_help_is_fair(source, user)
    if ply is not None and ply > source.ply:
        raise InvalidRequest.on(
            "ply", "no_such_ply", words("This game has plies 0 to %(max)s.", max=source.ply)
        )
    position = bare_record(source).positions()[source.ply if ply is None else ply]
    side = side or position.turn
    private = source.private if private is None else private
    terms = GameTerms(position.ruleset, clock, private=private, position=position)
    players: dict[Side, User | Ai] = {side: user, side.opponent: Ai(ai_level)}
    return start_game(
        players=players,
        terms=replace(terms, rated=rated).unrated(UnratedReason.AGAINST_AI),
        asker=user,
        now=now,
    )
