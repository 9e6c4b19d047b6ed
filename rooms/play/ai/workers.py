"""What the AI service's heartbeats say of it."""

from datetime import datetime, timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from engine import RULESETS
from engine.solution.key import solution_key
from rooms.play.ai.broker import games_task
from rooms.play.ai.models import AiWorker

SILENT_AFTER = timedelta(seconds=30)


def running_workers(now: datetime) -> QuerySet[AiWorker]:
    return AiWorker.objects.filter(seen_at__gt=now - SILENT_AFTER)


def solved_rulesets(now: datetime) -> list[str]:
    """Those that every running worker has the solution of, since any of them may get a job."""
    held = [
        set(solutions) for solutions in running_workers(now).values_list("solutions", flat=True)
    ]
    everywhere = set.intersection(*held) if held else set()
    return [id for id, ruleset in RULESETS.items() if solution_key(ruleset) in everywhere]


@games_task("rooms.ai_heartbeat")
def ai_heartbeat(report: dict[str, Any]) -> None:
    AiWorker.objects.update_or_create(
        name=report["worker"],
        defaults={"solutions": report["solutions"], "seen_at": timezone.now()},
    )


def forget_silent_workers(now: datetime) -> None:
    AiWorker.objects.filter(seen_at__lt=now - timedelta(days=1)).delete()
