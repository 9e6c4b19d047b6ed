from django.conf import settings
from django.db import models
from django.db.models import Q

from rooms.ids import id_field
from rooms.play.games.models import Game
from rooms.play.games.terms import StoredTerms


class SeekStatus(models.TextChoices):
    WAITING = "waiting"
    MATCHED = "matched"
    CANCELLED = "cancelled"
    EXPIRED = "expired"


class Seek(StoredTerms):
    """Its status changes only under its user's lock."""

    id = id_field()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    # Blank for either side.
    side = models.CharField(max_length=8, blank=True)
    # `is_live`, for queries.
    live = models.BooleanField()
    by_bot = models.BooleanField()
    # All that two seeks must agree on, as one key.
    queue = models.CharField(max_length=255)
    # The user's, when the seek was made.
    rating = models.FloatField()
    deviation = models.FloatField()

    # When a house bot takes it, if nobody else has.
    house_at = models.DateTimeField(null=True, blank=True)

    status = models.CharField(max_length=16, choices=SeekStatus, default=SeekStatus.WAITING)
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField()
    expires_at = models.DateTimeField(null=True, db_index=True)
    ended_at = models.DateTimeField(null=True, db_index=True, db_column="settled_at")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["queue", "user"], condition=Q(status="waiting"), name="once_in_a_queue"
            )
        ]

    @property
    def is_waiting(self) -> bool:
        return self.status == SeekStatus.WAITING
