"""Plays the moves that the AI service answers with, and asks again for those that got lost."""

import logging
from contextlib import suppress
from datetime import datetime
from typing import Any

from django.utils import timezone

from rooms.core.problems import NotFound
from rooms.core.sweeper import first_ids, for_each
from rooms.play.ai.broker import games_task
from rooms.play.games.ai_jobs import ask_ai_if_to_move
from rooms.play.games.locking import locked_game
from rooms.play.games.models import Game
from rooms.play.games.moves import play_ai_move

logger = logging.getLogger(__name__)


@games_task("rooms.ai_move")
def ai_move(answer: dict[str, Any], *, game_id: str, revision: int) -> None:
    if "error" in answer:
        logger.error("The AI found no move in game %s: %s", game_id, answer["error"])
        return
    with suppress(NotFound):  # The game went with its player's account.
        play_ai_move(game_id=game_id, move=answer["move"], revision=revision, now=timezone.now())


def resend_lost_ai_jobs(now: datetime) -> None:
    def resend(game_id: str) -> None:
        with locked_game(game_id, now) as change:
            if change.game.ai_due_at is not None and change.game.ai_due_at <= now:
                ask_ai_if_to_move(change.game, now)

    for_each(first_ids(Game.objects.filter(ai_due_at__lte=now)), resend)
