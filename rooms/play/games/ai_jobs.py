"""Asks the AI service for a move."""

from datetime import datetime, timedelta

from engine import get_ruleset
from rooms.play.ai.jobs import MOVES_QUEUE, Job, send_job
from rooms.play.games.board import turn_of
from rooms.play.games.models import Game

PATIENCE = timedelta(seconds=8)
_SHARE_OF_CLOCK = 30


def ask_ai_if_to_move(game: Game, now: datetime) -> None:
    """Send the job, and note when to send it again."""
    if not game.is_active or game.ai_side != turn_of(game):
        game.ai_due_at = None
        return
    game.ai_due_at = now + PATIENCE
    send_job(
        Job(
            task="aiworker.choose_move",
            queue=MOVES_QUEUE,
            payload={
                "ruleset": get_ruleset(game.ruleset).to_data(),
                "position": game.position,
                "earlier": game.earlier.splitlines(),
                "ai_level": game.ai_level,
                "seed": game.ai_seed,
                "time_ms": _time_to_think(game),
            },
            reply_task="rooms.ai_move",
            reply_to={"game_id": game.id, "revision": game.revision},
            expires_seconds=PATIENCE.total_seconds(),
        )
    )


def _time_to_think(game: Game) -> int | None:
    if game.clock is None:
        return None
    return max(10, int(game.clock[f"{game.ai_side}_ms"]) // _SHARE_OF_CLOCK)
