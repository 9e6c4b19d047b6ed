"""Asks the AI service for a move."""

from datetime import datetime, timedelta

from rooms.play.ai.jobs import MOVES_QUEUE, Job, move_priority, send_job
from rooms.play.games.board import is_ai_to_move
from rooms.play.games.models import Game
from rooms.play.rulesets.selectors import find_ruleset

PATIENCE = timedelta(seconds=8)
_SHARE_OF_CLOCK = 30


def ask_ai_if_to_move(game: Game, now: datetime) -> None:
    if job := expect_ai_move(game, now):
        send_job(job)


def expect_ai_move(game: Game, now: datetime) -> Job | None:
    """The job to send, if the AI is to move. Notes when to send it again."""
    if not is_ai_to_move(game):
        game.ai_due_at, game.ai_unavailable, game.ai_failures = None, False, 0
        return None
    game.ai_due_at = now + PATIENCE
    return Job(
        task="aiworker.choose_move",
        queue=MOVES_QUEUE,
        priority=move_priority(game.ai_level or 0, overdue=game.ai_unavailable),
        payload={
            "ruleset": find_ruleset(game.ruleset).to_data(),
            "position": game.position,
            "earlier": game.earlier.splitlines(),
            "ai_level": game.ai_level,
            "seed": game.ai_seed,
            "time_ms": _time_to_think(game),
        },
        reply_task="rooms.ai_move",
        reply_to={"game_id": game.id, "revision": game.revision},
        # It outlives the sweep that sends it again, so that the game is never without a job.
        expires_seconds=PATIENCE.total_seconds() + 2,
    )


def _time_to_think(game: Game) -> int | None:
    if game.clock is None:
        return None
    return max(10, int(game.clock[f"{game.ai_side}_ms"]) // _SHARE_OF_CLOCK)
