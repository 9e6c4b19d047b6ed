from django.conf import settings
from django.db import models

from rooms.ids import id_field


class PushSubscription(models.Model):
    """One browser. It follows its user's inbox, so a move has nothing to write for it."""

    id = id_field()
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    token = models.ForeignKey(settings.TOKEN_MODEL, models.CASCADE, related_name="+")
    endpoint = models.CharField(max_length=2000, unique=True)
    # The browser's public key and shared secret, in base64url.
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    # Of the request that made it. The account's own choice comes first.
    language = models.CharField(max_length=20)
    # The last event of the inbox that has been sent, or passed over.
    last_event_id = models.PositiveIntegerField()
    # While the next event is worth a message, when to send it. A process moves it on to claim it.
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    # Since the last success.
    failures = models.PositiveSmallIntegerField(default=0)
    # Its last attempt failed or was slow.
    struggling = models.BooleanField(default=False)
    created_at = models.DateTimeField()


class VapidKey(models.Model):
    """The one key by which push services know this server. Every subscription is bound to it.

    In the database, so that all processes share it and a backup holds it.
    """

    id = models.PositiveSmallIntegerField(primary_key=True)
    private_pem = models.TextField()
