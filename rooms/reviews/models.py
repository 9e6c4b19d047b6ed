from typing import Any

from django.db import models

from engine import get_ruleset
from rooms.ai.models import Question
from rooms.games.models import Game
from rooms.ids import id_field


class Review(Question):
    """A game against the AI may go on after its review, which a new one then replaces.

    The new one has another id, so a late answer to the old one changes nothing.
    """

    id = id_field()
    game = models.OneToOneField(Game, models.CASCADE, related_name="review")
    move_text = models.TextField(blank=True)
    winner = models.CharField(max_length=8, blank=True)

    def covers(self, game: Game) -> bool:
        return (self.move_text, self.winner) == (game.move_text, game.winner)

    def payload(self) -> dict[str, Any]:
        return {
            "ruleset": get_ruleset(self.game.ruleset).to_data(),
            "position": self.game.start_position,
            "moves": self.move_text.split(),
            "winner": self.winner or None,
        }
