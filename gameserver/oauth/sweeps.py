from datetime import datetime

from oauth2_provider.models import clear_expired

from rooms.sweeper.registry import sweep


@sweep(every_seconds=3600)
def forget_expired_grants(now: datetime) -> None:
    clear_expired()
