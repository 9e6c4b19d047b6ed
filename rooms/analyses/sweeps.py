from datetime import datetime, timedelta

from rooms.analyses.models import Analysis
from rooms.analyses.services import analyst
from rooms.sweeper.registry import sweep

KEPT_FOR = timedelta(days=7)


@sweep(every_seconds=2)
def resend_lost_analyses(now: datetime) -> None:
    analyst.ask_overdue_again(now)


@sweep(every_seconds=600)
def forget_old_analyses(now: datetime) -> None:
    Analysis.objects.filter(created_at__lt=now - KEPT_FOR).delete()
