from secrets import randbits
from typing import Any

from django.db import models

from engine import BAGH_CHAL
from rooms.ids import id_field
from rooms.play.ai.jobs import Priority, move_priority
from rooms.play.ai.models import AiRequest


class ObxRequest(AiRequest):
    """Carries the AI's move to whichever web process waits for it, and is then forgotten."""

    id = id_field()
    position = models.CharField(max_length=100)
    ai_level = models.PositiveSmallIntegerField()
    time_ms = models.PositiveSmallIntegerField()

    class Meta:
        db_table = "obx_obxquestion"

    @property
    def priority(self) -> Priority:
        return move_priority(self.ai_level)

    def payload(self) -> dict[str, Any]:
        return {
            "ruleset": BAGH_CHAL.to_data(),
            "position": self.position,
            "ai_level": self.ai_level,
            "time_ms": self.time_ms,
            # OBX carries no history, so only chance keeps a game from going round in a circle.
            "seed": randbits(31),
        }
