"""Winning against an opponent who has gone."""

from datetime import datetime

from rooms.core.callers import User
from rooms.core.problems import Problem
from rooms.core.words import words
from rooms.play.clocks.outages import current_uptime
from rooms.play.games.finishing import forfeit
from rooms.play.games.locking import locked_game, require_active, side_of
from rooms.play.games.models import Game
from rooms.play.games.snapshots import snapshot


class OpponentNotGone(Problem):
    """You can claim only on the opponent's turn, once their `presence.claimable_at` has passed."""

    status, code = 409, "opponent_not_gone"
    plainly = words("Your opponent still has time to come back.")


def claim_win(*, game_id: str, user: User, now: datetime) -> Game:
    """A game in which not both sides have moved is aborted instead."""
    uptime = current_uptime(now)
    with locked_game(game_id, now, uptime) as change:
        game = change.game
        side = side_of(game, user)
        require_active(game)
        claim = snapshot(game)["claim"]
        if claim is None or claim["by"] != side:
            raise OpponentNotGone
        if not uptime.has_passed(datetime.fromisoformat(claim["at"]), now):
            raise OpponentNotGone(OpponentNotGone.plainly, claimable_at=claim["at"])
        forfeit(change, side.opponent, "abandonment")
    return game
