from datetime import datetime

from rooms.lobby.models import Room
from rooms.lobby.services import expire_room
from rooms.sweeper.registry import BATCH, for_each, sweep


@sweep(every_seconds=5)
def expire_idle_rooms(now: datetime) -> None:
    idle = Room.objects.filter(expires_at__lte=now).values_list("pk", flat=True)
    for_each(idle[:BATCH], lambda room_id: expire_room(room_id=room_id, now=now))
