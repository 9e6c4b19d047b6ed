import logging
from contextlib import suppress
from typing import Any

from django.utils import timezone

from rooms.ai.broker import games_task
from rooms.ai.models import AiWorker
from rooms.games.moves import play_ai_move
from rooms.problems import NotFound

logger = logging.getLogger(__name__)


@games_task("rooms.ai_move")
def ai_move(answer: dict[str, Any], *, game_id: str, revision: int) -> None:
    if "error" in answer:
        logger.error("The AI found no move in game %s: %s", game_id, answer["error"])
        return
    with suppress(NotFound):  # The game went with its player's account.
        play_ai_move(game_id=game_id, move=answer["move"], revision=revision, now=timezone.now())


@games_task("rooms.ai_heartbeat")
def ai_heartbeat(report: dict[str, Any]) -> None:
    AiWorker.objects.update_or_create(
        name=report["worker"],
        defaults={"solutions": report["solutions"], "seen_at": timezone.now()},
    )
