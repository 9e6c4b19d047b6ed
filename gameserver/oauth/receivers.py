"""What follows when the toolkit, or a cascade, deletes one of its rows."""

from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver
from oauth2_provider.models import AccessToken, Application

from gameserver.oauth.tokens import ACCESS_ENDED
from rooms.core.realtime.wakeups import announce
from rooms.integrations.webhooks.models import Webhook


@receiver(post_delete, sender=AccessToken)
def close_the_tokens_sockets(*, instance: Any, **_: Any) -> None:
    """The toolkit revokes an access token by deleting it."""
    announce(ACCESS_ENDED.topic(str(instance.pk)))


@receiver(post_delete, sender=Application)
def delete_the_apps_webhooks(*, instance: Any, **_: Any) -> None:
    Webhook.objects.filter(app_id=str(instance.pk)).delete()
