"""Winning against an opponent who has gone."""

from datetime import datetime

from engine import Side
from rooms.core.callers import User
from rooms.core.problems import Problem
from rooms.core.times import iso
from rooms.core.words import words
from rooms.play.clocks.outages import recent_outages
from rooms.play.games.board import turn_of
from rooms.play.games.finishing import forfeit
from rooms.play.games.locking import locked_game, require_active, side_of
from rooms.play.games.models import Game
from rooms.play.games.presence import claim_wait


class OpponentNotGone(Problem):
    """You can claim only on the opponent's turn, once their `presence.claimable_at` has passed."""

    status, code = 409, "opponent_not_gone"
    plainly = words("Your opponent still has time to come back.")


def claim_win(*, game_id: str, user: User, now: datetime) -> Game:
    """A game in which not both sides have moved is aborted instead."""
    outages = recent_outages(now)
    with locked_game(game_id, now) as change:
        game = change.game
        side = side_of(game, user)
        require_active(game)
        claimable_at = _claimable_at(game, side.opponent, outages[-1].ended_at if outages else None)
        if claimable_at is None or turn_of(game) is side:
            raise OpponentNotGone
        if now < claimable_at:
            raise OpponentNotGone(OpponentNotGone.plainly, claimable_at=iso(claimable_at))
        forfeit(change, side.opponent, "abandonment")
    return game


def _claimable_at(game: Game, absent: Side, up_since: datetime | None) -> datetime | None:
    wait = claim_wait(game)
    if not game.presence or not game.presence[absent]["claimable_at"] or wait is None:
        return None
    claimable_at = datetime.fromisoformat(game.presence[absent]["claimable_at"])
    # Nobody could come back while the service was down.
    return max(claimable_at, up_since + wait) if up_since else claimable_at
