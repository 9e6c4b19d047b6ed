from datetime import datetime

from django.conf import settings
from django.db import models
from django.utils import timezone


class Audience(models.TextChoices):
    EVERYONE = "everyone"
    # Those whom the user follows.
    FOLLOWING = "following"
    NOBODY = "nobody"


class PlayerSettings(models.Model):
    """A user without a row has the defaults."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    challenges = models.CharField(max_length=16, choices=Audience, default=Audience.EVERYONE)
    messages = models.CharField(max_length=16, choices=Audience, default=Audience.EVERYONE)
    appear_online = models.BooleanField(default=True)
    # A moderator's. Until then the user sends presets only.
    muted_until = models.DateTimeField(null=True, blank=True)

    @property
    def current_mute(self) -> datetime | None:
        return self.muted_until if self.muted_until and self.muted_until > timezone.now() else None


class Follow(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    followed = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    created_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "followed"], name="followed_once")]
