from django.conf import settings
from django.db import models
from django.db.models.functions import Now


class Inbox(models.Model):
    """Its row lock numbers a user's events. A sequence would commit them out of order."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+"
    )
    last_event_id = models.PositiveIntegerField()
    tidy_at = models.DateTimeField(db_default=Now(), db_index=True)


class InboxEvent(models.Model):
    pk = models.CompositePrimaryKey("user", "number")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False
    )
    number = models.PositiveIntegerField()
    type = models.CharField(max_length=32)
    data = models.JSONField()
