"""What we keep beside the toolkit's rows, and what follows when one of those is deleted."""

from typing import Any

from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver
from oauth2_provider.models import AccessToken, Application

from gameserver.oauth.tokens import ACCESS_ENDED
from rooms.core.realtime.wakeups import announce
from rooms.integrations.webhooks.models import Webhook


class TokenFamily(models.Model):
    """The tokens that descend from one code. The toolkit forgets the code, and what it allowed."""

    # The `token_family` of their refresh tokens.
    id = models.UUIDField(primary_key=True)
    # Blank for a family that is older than this table.
    code_digest = models.CharField(max_length=64, blank=True, db_index=True)
    scope = models.CharField(max_length=200)


@receiver(post_delete, sender=AccessToken)
def close_the_tokens_sockets(*, instance: Any, **_: Any) -> None:
    """The toolkit revokes an access token by deleting it."""
    announce(ACCESS_ENDED.topic(str(instance.pk)))


@receiver(post_delete, sender=Application)
def delete_the_apps_webhooks(*, instance: Any, **_: Any) -> None:
    Webhook.objects.filter(app_id=str(instance.pk)).delete()
