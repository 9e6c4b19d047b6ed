"""What the AI service's heartbeats say of it."""

from datetime import datetime, timedelta

from django.db.models import QuerySet

from engine import RULESETS
from engine.solution.key import solution_key
from rooms.ai.models import AiWorker

SILENT_AFTER = timedelta(seconds=30)


def live_workers(now: datetime) -> QuerySet[AiWorker]:
    return AiWorker.objects.filter(seen_at__gt=now - SILENT_AFTER)


def solved_rulesets(now: datetime) -> list[str]:
    """Those that every live worker has the solution of, since any of them may get a job."""
    held = [set(solutions) for solutions in live_workers(now).values_list("solutions", flat=True)]
    everywhere = set.intersection(*held) if held else set()
    return [id for id, ruleset in RULESETS.items() if solution_key(ruleset) in everywhere]
