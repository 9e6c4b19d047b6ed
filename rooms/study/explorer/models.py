from django.db import models

from rooms.play.games.models import Game


class Page(models.Model):
    """The counts of all positions whose digests begin alike. See `pages`."""

    prefix = models.IntegerField(primary_key=True)
    entries = models.BinaryField()


class Trail(models.Model):
    """Shows that a game is indexed, and roughly which positions it passed. See `steps`."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="trail")
    marks = models.BinaryField()


class Progress(models.Model):
    """One row, whose lock lets one process index at a time."""

    ended_at = models.DateTimeField()
