from typing import Any

from django.conf import settings
from django.db import models

from rooms.ids import id_field
from rooms.play.ai.models import AiRequest
from rooms.play.rulesets.selectors import find_ruleset


class Analysis(AiRequest):
    """Without a user, it is shared: see `shared`."""

    id = id_field()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+")
    # Whose turn at the AI service it takes.
    asker = models.CharField(max_length=32, blank=True, default="", db_default="")
    ruleset = models.CharField(max_length=64)
    position = models.CharField(max_length=100)

    @property
    def found(self) -> dict[str, Any]:
        return {"exact": False, "outcome": None, "best_move": None, "moves": []} | (
            self.answer or {}
        )

    def payload(self) -> dict[str, Any]:
        return {"ruleset": find_ruleset(self.ruleset).to_data(), "position": self.position}
