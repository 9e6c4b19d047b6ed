from datetime import datetime

from rooms.reviews.services import reviewer
from rooms.sweeper.registry import sweep


@sweep(every_seconds=2)
def resend_lost_reviews(now: datetime) -> None:
    reviewer.ask_overdue_again(now)
