from datetime import datetime, timedelta

from rooms.ai.models import AiWorker
from rooms.ai.turns import ask_ai_if_to_move
from rooms.games.locking import changing
from rooms.games.models import Game
from rooms.sweeper.registry import BATCH, for_each, sweep


@sweep(every_seconds=1)
def resend_lost_ai_jobs(now: datetime) -> None:
    def resend(game_id: str) -> None:
        with changing(game_id, now) as change:
            if change.game.ai_due_at is not None and change.game.ai_due_at <= now:
                ask_ai_if_to_move(change.game, now)

    for_each(Game.objects.filter(ai_due_at__lte=now).values_list("pk", flat=True)[:BATCH], resend)


@sweep(every_seconds=3600)
def forget_silent_ai_workers(now: datetime) -> None:
    AiWorker.objects.filter(seen_at__lt=now - timedelta(days=1)).delete()
