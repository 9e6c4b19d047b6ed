"""The apps that a user has allowed."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import Exists, OuterRef, Subquery, TextField
from django.db.models.functions import Coalesce
from django.utils import timezone
from oauth2_provider.models import (
    AccessToken,
    Application,
    Grant,
    RefreshToken,
    clear_expired,
    refresh_token_expire_timedelta,
)

from gameserver.accounts.models import User
from gameserver.accounts.tokens import lock_user
from gameserver.oauth.models import TokenFamily
from gameserver.oauth.registry import apps_of
from gameserver.oauth.serializers import AppSerializer, AuthorizationSerializer
from rooms.integrations.webhooks.models import Webhook


def authorizations_of(user: User, now: datetime) -> list[dict[str, Any]]:
    """One for each app, on however many devices, for as long as it can refresh a token."""
    tokens = AccessToken.objects.filter(
        user=user, expires__gt=now - refresh_token_expire_timedelta()
    )
    consent = TokenFamily.objects.filter(pk=OuterRef("refresh_token__token_family"))
    tokens = tokens.annotate(
        allowed=Coalesce(Subquery(consent.values("scope")), "scope", output_field=TextField())
    )
    by_app: dict[Any, list[Any]] = {}
    for token in tokens.select_related("application__user").order_by("-created"):
        by_app.setdefault(token.application, []).append(token)
    allowed = [
        {"app": app, "scopes": " ".join(t.allowed for t in held), "last_issued_at": held[0].created}
        for app, held in by_app.items()
    ]
    return list(AuthorizationSerializer(allowed, many=True).data)


def export_apps(user: User) -> dict[str, Any]:
    return {
        "apps": AppSerializer(apps_of(user), many=True).data,
        "authorizations": authorizations_of(user, timezone.now()),
    }


@transaction.atomic
def withdraw(user: User, client_id: str | None = None) -> bool:
    """From one app or from all. Whether there was anything to withdraw."""
    lock_user(user.pk)
    one_app = {} if client_id is None else {"application__client_id": client_id}
    deleted = [
        model.objects.filter(user=user, **one_app).delete()[0]
        for model in (Grant, RefreshToken, AccessToken)
    ]
    webhooks = Webhook.objects.filter(user=user).exclude(app_id="")
    if client_id is not None:
        app_ids = Application.objects.filter(client_id=client_id).values_list("pk", flat=True)
        webhooks = webhooks.filter(app_id__in=map(str, app_ids))
    webhooks.delete()
    return any(deleted)


def forget_expired_grants(now: datetime) -> None:
    clear_expired()
    TokenFamily.objects.filter(
        ~Exists(RefreshToken.objects.filter(token_family=OuterRef("pk")))
    ).delete()
