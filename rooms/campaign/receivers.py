from typing import Any

from django.dispatch import receiver

from rooms.callers import User
from rooms.campaign.models import Progress
from rooms.campaign.selectors import present_results
from rooms.campaign.services import record_result
from rooms.games.models import Game, Status
from rooms.games.signals import game_ending
from rooms.signals import account_exporting


@receiver(game_ending)
def keep_the_progress(*, game: Game, **_: Any) -> None:
    if game.campaign_level is not None and game.status == Status.FINISHED:
        record_result(game)


@receiver(account_exporting)
def export_progress(*, user: User, **_: Any) -> dict[str, Any]:
    played = Progress.objects.filter(user=user).order_by("side", "campaign_level")
    return {
        "campaign": [
            {"side": each.side, "campaign_level": each.campaign_level, **present_results(each)}
            for each in played
        ]
    }
