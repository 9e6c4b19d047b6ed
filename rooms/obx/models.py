from secrets import randbits
from typing import Any

from django.db import models

from engine import BAGH_CHAL
from rooms.ai.models import Question
from rooms.ids import id_field


class ObxQuestion(Question):
    """Carries the AI's move to whichever web process waits for it, and is then forgotten."""

    id = id_field()
    position = models.CharField(max_length=100)
    ai_level = models.PositiveSmallIntegerField()
    time_ms = models.PositiveSmallIntegerField()

    def payload(self) -> dict[str, Any]:
        return {
            "ruleset": BAGH_CHAL.to_data(),
            "position": self.position,
            "ai_level": self.ai_level,
            "time_ms": self.time_ms,
            # OBX carries no history, so only chance keeps a game from going round in a circle.
            "seed": randbits(31),
        }
