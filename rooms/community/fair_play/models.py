from django.conf import settings
from django.db import models

from engine.fair_play.evidence import FLAG_AT
from rooms.play.games.models import Game

USER = settings.AUTH_USER_MODEL


class Check(models.Model):
    """A rated game in which the AI service has yet to find all the decisions."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    plies_done = models.PositiveSmallIntegerField(default=0)
    decisions = models.JSONField(default=list)
    failures = models.PositiveSmallIntegerField(default=0)
    # Its place in the queue, and when its job is to be sent if it is at the front.
    queued_at = models.DateTimeField(db_index=True)
    due_at = models.DateTimeField()

    class Meta:
        default_permissions = ()


class CheckedGame(models.Model):
    """One person's decisions in one game, each as the fields of an `evidence.Decision`."""

    user = models.ForeignKey(USER, models.CASCADE, related_name="+", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    decisions = models.JSONField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["user", "game"], name="checked_once")]


class Record(models.Model):
    """A person's evidence as it was after their last checked game, for ranking them."""

    user = models.OneToOneField(
        USER, models.CASCADE, primary_key=True, related_name="+", verbose_name="player"
    )
    games = models.PositiveSmallIntegerField()
    decisions = models.PositiveIntegerField()
    errors = models.PositiveIntegerField()
    expected_errors = models.FloatField()
    odds = models.FloatField(db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"The record of {self.user}"

    @property
    def is_flagged(self) -> bool:
        return self.odds >= FLAG_AT


class Desertion(models.Model):
    """A live game that a person aborted, never began or abandoned."""

    user = models.ForeignKey(USER, models.CASCADE, related_name="+")
    at = models.DateTimeField(db_index=True)

    class Meta:
        default_permissions = ()
