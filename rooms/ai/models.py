from typing import Any

from django.db import models


class AiWorker(models.Model):
    """A process of the AI service, as its last heartbeat described it."""

    name = models.CharField(primary_key=True, max_length=100)
    solutions = models.JSONField(default=list)
    seen_at = models.DateTimeField(db_index=True)


class QuestionStatus(models.TextChoices):
    PENDING = "pending"
    DONE = "done"
    FAILED = "failed"


class Question(models.Model):
    """Something asked of the AI service, whose answer is stored. See `rooms.ai.questions`."""

    status = models.CharField(max_length=16, choices=QuestionStatus, default=QuestionStatus.PENDING)
    answer = models.JSONField(null=True, blank=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    created_at = models.DateTimeField(db_index=True)

    class Meta:
        abstract = True

    def payload(self) -> dict[str, Any]:
        """All that the AI service needs to answer."""
        raise NotImplementedError
