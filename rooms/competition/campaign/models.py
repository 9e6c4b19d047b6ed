from django.conf import settings
from django.db import models

from engine import Side
from rooms.competition.campaign.levels import LEVELS, CampaignLevel
from rooms.play.games.models import Game


class Progress(models.Model):
    """How one user has fared at one level. It exists once a game there has finished."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    side = models.CharField(max_length=8)
    campaign_level = models.PositiveSmallIntegerField()

    wins = models.PositiveIntegerField(default=0)
    draws = models.PositiveIntegerField(default=0)
    losses = models.PositiveIntegerField(default=0)

    best_game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    best_takebacks = models.PositiveIntegerField(default=0)
    best_plies = models.PositiveIntegerField(default=0)
    best_won_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["user", "side", "campaign_level"], name="one_progress_a_level"
            )
        ]

    @property
    def level(self) -> CampaignLevel:
        return LEVELS[Side(self.side)][self.campaign_level - 1]

    @property
    def if_won(self) -> "Progress | None":
        return self if self.wins else None
