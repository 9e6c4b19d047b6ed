from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models

from rooms.ids import id_field
from rooms.play.inbox.log import with_names


class OffReason(models.TextChoices):
    OWNER = "owner"
    FAILING = "failing"
    GONE = "gone"
    OPERATOR = "operator"


class Webhook(models.Model):
    id = id_field()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    url = models.CharField(max_length=2000)
    # The app that chose the URL, if the user didn't. The webhook ends with that app's access.
    app_id = models.CharField(max_length=32, blank=True, editable=False)
    # Signing needs the secret itself, so it can't be stored as a hash.
    secret = models.CharField(max_length=100, editable=False)
    events = models.JSONField()
    off_reason = models.CharField(max_length=16, choices=OffReason, blank=True)
    # The last event of the user's inbox that has been made a delivery, or passed over.
    last_event_id = models.PositiveIntegerField()
    # No attempt starts before this. A process moves it on to claim the webhook for one attempt.
    free_at = models.DateTimeField()
    # Its last attempt failed or was slow.
    struggling = models.BooleanField(default=False)
    last_success_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField()

    @property
    def active(self) -> bool:
        return not self.off_reason


class DeliveryStatus(models.TextChoices):
    PENDING = "pending"
    DELIVERED = "delivered"
    FAILED = "failed"


class Delivery(models.Model):
    """One message to one webhook, with the attempts to deliver it."""

    id = id_field()
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", db_index=False)
    payload = models.JSONField()
    status = models.CharField(max_length=16, choices=DeliveryStatus, default=DeliveryStatus.PENDING)
    attempts = models.JSONField(default=list)
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    created_at = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = [
            models.Index(fields=["webhook", "created_at"], name="deliveries_of_a_webhook"),
            models.Index(fields=["webhook", "due_at"], name="due_deliveries_of_a_webhook"),
        ]

    @cached_property
    def message(self) -> dict[str, Any]:
        """The payload with the names that are never stored."""
        return {**self.payload, "data": with_names([self.payload["data"]])[0]}
