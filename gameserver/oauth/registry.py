"""The apps that developers register."""

import secrets
from collections.abc import Sequence
from typing import Any

from django.db import transaction
from oauth2_provider.models import Application

from gameserver.accounts.models import User
from gameserver.accounts.tokens import digest, lock_user
from rooms.core.limits.budgets import Cap
from rooms.core.problems import AccountRequired, NotFound
from rooms.ids import new_id

APPS = Cap("apps", 20, "apps registered by one user")


@transaction.atomic
def register_app(
    *, owner: User, name: str, redirect_uris: Sequence[str], confidential: bool
) -> tuple[Any, str | None]:
    """The app, and its secret if it has one."""
    if owner.is_guest:
        raise AccountRequired
    lock_user(owner.pk)
    APPS.admit(apps_of(owner).count())
    app = Application.objects.create(
        client_id=new_id(),
        user=owner,
        name=name,
        redirect_uris=" ".join(redirect_uris),
        client_type=Application.CLIENT_CONFIDENTIAL if confidential else Application.CLIENT_PUBLIC,
        authorization_grant_type=Application.GRANT_AUTHORIZATION_CODE,
        # Some libraries send an empty secret for a public app.
        client_secret=digest(""),
        hash_client_secret=False,
    )
    return app, replace_secret(app)


def change_app(app: Any, *, name: str, redirect_uris: Sequence[str]) -> None:
    app.name, app.redirect_uris = name, " ".join(redirect_uris)
    Application.objects.filter(pk=app.pk).update(name=name, redirect_uris=app.redirect_uris)


def replace_secret(app: Any) -> str | None:
    if not is_confidential(app):
        return None
    secret = f"bbs_{secrets.token_urlsafe(32)}"
    Application.objects.filter(pk=app.pk).update(client_secret=digest(secret))
    return secret


def is_confidential(app: Any) -> bool:
    return bool(app.client_type == Application.CLIENT_CONFIDENTIAL)


def apps_of(owner: User) -> Any:
    return Application.objects.filter(user=owner)


def own_app(owner: User, client_id: str) -> Any:
    app = apps_of(owner).filter(client_id=client_id).first()
    if app is None:
        raise NotFound("You have no app with that client id. GET /api/v1/apps lists yours.")
    return app
