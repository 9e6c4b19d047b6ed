from datetime import datetime, timedelta

from rooms.obx.models import ObxQuestion
from rooms.sweeper.registry import sweep


@sweep(every_seconds=60)
def forget_obx_questions(now: datetime) -> None:
    """None is asked again: its client has long given up."""
    ObxQuestion.objects.filter(created_at__lt=now - timedelta(minutes=1)).delete()
