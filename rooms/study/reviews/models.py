from typing import Any

from django.conf import settings
from django.db import models

from engine.review_version import REVIEW_VERSION
from rooms.ids import id_field
from rooms.play.ai.jobs import Priority
from rooms.play.ai.models import AiRequest
from rooms.play.games.models import Game
from rooms.play.rulesets.selectors import find_ruleset


class Review(AiRequest):
    """A game against the AI may go on after its review, which a new one then replaces.

    The new one has another id, so a late answer to the old one changes nothing.
    """

    id = id_field()
    game = models.OneToOneField(Game, models.CASCADE, related_name="review")
    move_text = models.TextField(blank=True)
    winner = models.CharField(max_length=8, blank=True)
    # These two are kept only while it is pending. `progress` is what its last step answered.
    asker = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True, related_name="+"
    )
    progress = models.JSONField(null=True, blank=True)

    @property
    def priority(self) -> Priority:
        return Priority.LONG

    @property
    def steps_done(self) -> int:
        return int(self.progress["step"]) if self.progress else 0

    @property
    def ply(self) -> int:
        return len(self.move_text.split())

    @property
    def version(self) -> int:
        return int(self.answer.get("version", 1)) if self.answer else REVIEW_VERSION

    @property
    def found(self) -> dict[str, Any]:
        nothing = {"exact": False, "moves": [], "graph": [], "deciding_ply": None}
        return nothing | {"accuracy": {"goat": None, "tiger": None}} | (self.answer or {})

    def covers(self, game: Game) -> bool:
        return (self.move_text, self.winner) == (game.move_text, game.winner)

    def payload(self) -> dict[str, Any]:
        return {
            "ruleset": find_ruleset(self.game.ruleset).to_data(),
            "position": self.game.start_position,
            "moves": self.move_text.split(),
            "winner": self.winner or None,
            "progress": self.progress or {},
        }
