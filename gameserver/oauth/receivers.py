from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.utils import timezone
from oauth2_provider.models import AccessToken, Application

from gameserver.accounts.models import User
from gameserver.accounts.signals import password_replaced
from gameserver.oauth.authorizations import authorizations_of, withdraw
from gameserver.oauth.registry import apps_of
from gameserver.oauth.serializers import present_app
from gameserver.oauth.tokens import ACCESS_ENDED
from rooms.live.hints import announce
from rooms.signals import account_exporting
from rooms.webhooks.models import Webhook


@receiver(post_delete, sender=AccessToken)
def close_the_tokens_sockets(*, instance: Any, **_: Any) -> None:
    """The toolkit revokes an access token by deleting it."""
    announce(ACCESS_ENDED.topic(str(instance.pk)))


@receiver(post_delete, sender=Application)
def delete_the_apps_webhooks(*, instance: Any, **_: Any) -> None:
    Webhook.objects.filter(app_id=str(instance.pk)).delete()


@receiver(password_replaced)
def withdraw_from_all_apps(*, user: User, **_: Any) -> None:
    withdraw(user)


@receiver(account_exporting)
def export_apps(*, user: User, **_: Any) -> dict[str, Any]:
    return {
        "apps": [present_app(app) for app in apps_of(user)],
        "authorizations": authorizations_of(user, timezone.now()),
    }
