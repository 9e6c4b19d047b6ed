from datetime import datetime

from rooms.ratings.models import Rating
from rooms.ratings.ranks import mark_provisional
from rooms.sweeper.registry import BATCH, for_each, sweep


@sweep(every_seconds=30)
def demote_idle_ratings(now: datetime) -> None:
    idle = Rating.objects.filter(provisional_at__lte=now).values_list("pk", flat=True)
    for_each(idle[:BATCH], lambda rating_id: mark_provisional(rating_id=rating_id, now=now))
