from django.conf import settings
from django.db import models
from django.db.models import Q

from rooms.ids import id_field
from rooms.play.games.models import Game
from rooms.play.games.terms import StoredTerms


class ChallengeStatus(models.TextChoices):
    PENDING = "pending"
    ACCEPTED = "accepted"
    DECLINED = "declined"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


class DeclineReason(models.TextChoices):
    """Fixed words, so that a refusal can carry no abuse and a client can translate it."""

    LATER = "later"
    CLOCK = "clock"
    RULESET = "ruleset"
    SIDE = "side"
    RATED = "rated"
    UNRATED = "unrated"


class Challenge(StoredTerms):
    """It changes only under both its users' locks."""

    id = id_field()
    challenger = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    challenged = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # The challenger's. Blank for a random one.
    side = models.CharField(max_length=8, blank=True)

    status = models.CharField(
        max_length=16, choices=ChallengeStatus, default=ChallengeStatus.PENDING
    )
    decline_reason = models.CharField(max_length=16, choices=DeclineReason, blank=True)
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField()
    expires_at = models.DateTimeField(null=True, db_index=True)
    ended_at = models.DateTimeField(null=True, db_index=True, db_column="settled_at")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["challenger", "challenged"],
                condition=Q(status="pending"),
                name="one_pending_challenge",
            )
        ]

    @property
    def is_pending(self) -> bool:
        return self.status == ChallengeStatus.PENDING

    def direction_for(self, user_id: str) -> str:
        return "outgoing" if user_id == self.challenger_id else "incoming"
