from django.conf import settings
from django.db import models


class Place(models.TextChoices):
    GAME = "game"
    TOURNAMENT = "tournament"


class Chat(models.Model):
    """Its row lock numbers the messages. It outlives them, so that no number is used twice."""

    # The game's or the tournament's.
    id = models.CharField(primary_key=True, max_length=32)
    place = models.CharField(max_length=16, choices=Place)
    last_event_id = models.PositiveIntegerField(default=0)


class Message(models.Model):
    """It has a `text` or a `preset`. The API shows its `number` as its id."""

    chat = models.ForeignKey(Chat, models.CASCADE, related_name="messages", db_index=False)
    number = models.PositiveIntegerField()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    text = models.TextField(blank=True)
    preset = models.CharField(max_length=32, blank=True)
    sent_at = models.DateTimeField(db_index=True)
    # By a moderator. No player reads it while this is set.
    hidden = models.BooleanField(default=False)
    # Whether its readers got a personal event for it.
    notified = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["chat", "number"], name="message_number")]
