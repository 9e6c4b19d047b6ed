"""The one way in which a game ends."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.conf import settings

from engine import Side
from rooms.core.steps import run_steps
from rooms.play.games.board import both_have_moved
from rooms.play.games.change import Change
from rooms.play.games.game_finished import queue_game_finished
from rooms.play.games.models import Status
from rooms.play.games.timing import stop_time

# The reason of a tournament game that one side did not come to.
FORFEIT = "forfeit"


class Verdict(NamedTuple):
    # None for a draw.
    winner: Side | None
    reason: str


def finish_game(
    change: Change, verdict: Verdict | None, *, last_move: Mapping[str, Any] | None = None
) -> None:
    """Without a verdict, the game is aborted. `last_move` is the event of a move that ends it."""
    game, now = change.game, change.now
    game.status, game.ended_at = Status.FINISHED if verdict else Status.ABORTED, now
    if verdict:
        game.winner, game.reason = str(verdict.winner or ""), str(verdict.reason)
    game.offers, game.presence = {}, None
    game.ai_due_at = game.goat_present_until = game.tiger_present_until = None
    stop_time(game, now)
    change.save_so_far()

    run_steps(settings.FINISH_STEPS, game, now)
    queue_game_finished(game, now)

    if last_move:
        change.add_event("move", **last_move)
    change.add_event("game_ended")


def forfeit(change: Change, loser: Side, reason: str) -> None:
    """A game in which not both sides have moved is aborted instead, except in a tournament."""
    has_begun = both_have_moved(change.game)
    if reason == "abandonment" or not has_begun:
        run_steps(settings.DESERTION_STEPS, change.game, loser, change.now)
    if has_begun:
        finish_game(change, Verdict(loser.opponent, reason))
    else:
        finish_game(change, Verdict(loser.opponent, FORFEIT) if change.game.tournament_id else None)
