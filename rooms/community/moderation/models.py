from django.conf import settings
from django.db import models

from rooms.community.chat.models import Message
from rooms.ids import id_field
from rooms.play.games.models import Game

USER = settings.AUTH_USER_MODEL


class Reason(models.TextChoices):
    CHEATING = "cheating"
    ABUSE = "abuse"
    NAME = "name"
    OTHER = "other"


class Report(models.Model):
    """Nothing of it may reach its `user`: even the game would tell who reported."""

    id = id_field()
    user = models.ForeignKey(USER, models.CASCADE, related_name="+", verbose_name="player")
    reporter = models.ForeignKey(USER, models.CASCADE, related_name="+")
    reason = models.CharField(max_length=16, choices=Reason)
    text = models.TextField(blank=True)
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    # The player's, as it was then.
    display_name = models.TextField(blank=True)
    created_at = models.DateTimeField()
    closed_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        default_permissions = ()
        permissions = [("moderate", "Can work the reports, and act on players")]

    def __str__(self) -> str:
        return f"Report on {self.user}"


class AttachedMessage(models.Model):
    """A copy, since the message itself may expire before a moderator comes to it."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="messages")
    message = models.ForeignKey(Message, models.SET_NULL, null=True, related_name="+")
    user = models.ForeignKey(USER, models.CASCADE, related_name="+")
    text = models.TextField()
    sent_at = models.DateTimeField()

    class Meta:
        default_permissions = ()


class Measure(models.TextChoices):
    WARN = "warn", "Warn"
    MUTE = "mute", "Mute"
    SUSPEND = "suspend", "Suspend"
    CLEAR_NAME = "clear_name", "Clear the display name"
    CLEAR_ROOM_NAME = "clear_room_name", "Clear a room's name"
    HIDE_MESSAGE = "hide_message", "Hide a message"
    MARK_CHEAT = "mark_cheat", "Mark as a cheat"
    DISMISS = "dismiss", "Dismiss the report"


class Action(models.Model):
    """A line of the moderators' log."""

    user = models.ForeignKey(USER, models.CASCADE, related_name="+", verbose_name="player")
    measure = models.CharField(max_length=16, choices=Measure)
    # The player reads it.
    reason = models.TextField(blank=True)
    until = models.DateTimeField(null=True)
    # The room's or the message's, and the text that was taken away.
    target_id = models.CharField(max_length=32, blank=True)
    removed = models.TextField(blank=True)
    # For a suspension: none was running, so undoing it brings none back.
    replaced_none = models.BooleanField(default=False)
    report = models.ForeignKey(Report, models.SET_NULL, null=True, related_name="actions")
    moderator = models.ForeignKey(USER, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField()
    undone_by = models.ForeignKey(USER, models.SET_NULL, null=True, related_name="+")
    undone_at = models.DateTimeField(null=True)
    # When to take up what a cheat's mark entails, if that was cut short.
    due_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.get_measure_display()}: {self.user}"
