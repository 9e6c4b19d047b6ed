from django.db import models


class Pulse(models.Model):
    """One row: when a web process last reached the database."""

    beat_at = models.DateTimeField()


class Outage(models.Model):
    """A gap in the pulse, during which nobody could move."""

    started_at = models.DateTimeField()
    ended_at = models.DateTimeField(db_index=True)
    given_back = models.BooleanField(default=False)
