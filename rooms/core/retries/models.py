from django.db import models


class Receipt(models.Model):
    """A request that came with a key, and its answer once there is one."""

    id = models.CharField(primary_key=True, max_length=64)
    request_digest = models.CharField(max_length=64)
    status = models.PositiveSmallIntegerField(null=True)
    # Sealed with the client's key, which is not stored: an answer may hold a token.
    answer = models.BinaryField(null=True)
    # Version 0.1.0 stored it here instead, as a Fernet token.
    sealed_answer = models.TextField(blank=True)
    expires_at = models.DateTimeField(db_index=True)
