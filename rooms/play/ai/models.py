from typing import Any

from django.db import models

from rooms.play.ai.jobs import Priority


class AiWorker(models.Model):
    """A process of the AI service, as its last heartbeat described it."""

    name = models.CharField(primary_key=True, max_length=100)
    solutions = models.JSONField(default=list)
    seen_at = models.DateTimeField(db_index=True)


class RequestStatus(models.TextChoices):
    PENDING = "pending"
    DONE = "done"
    FAILED = "failed"


class AiRequest(models.Model):
    """Something asked of the AI service, whose answer is stored. See `AiRequests`."""

    status = models.CharField(max_length=16, choices=RequestStatus, default=RequestStatus.PENDING)
    answer = models.JSONField(null=True, blank=True)
    # How often its current job was sent: 0 while it waits behind its user's earlier requests.
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    created_at = models.DateTimeField(db_index=True)

    class Meta:
        abstract = True

    @property
    def is_pending(self) -> bool:
        return self.status == RequestStatus.PENDING

    @property
    def priority(self) -> Priority:
        return Priority.FIRST

    def payload(self) -> dict[str, Any]:
        """All that the AI service needs to answer."""
        raise NotImplementedError
