"""Who is logged in on the OAuth pages.

Not Django's session: that is the admin's too, and can't be found by its user to be ended.
"""

import secrets
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest, HttpResponseBase

from gameserver.accounts.models import PageLogIn, User
from gameserver.accounts.tokens import digest, lock_checked_user

# Short, because the computer may be a shared one, and an app's log-out may not reach us.
LIFETIME = timedelta(minutes=10)

_COOKIE, _PATH = "oauth_log_in", "/oauth/"


@transaction.atomic
def start_page_log_in(
    request: HttpRequest, response: HttpResponseBase, user: User, now: datetime
) -> None:
    lock_checked_user(user)
    PageLogIn.objects.filter(pk=_digest_of(request)).delete()
    secret = secrets.token_urlsafe(32)
    user.page_log_ins.create(digest=digest(secret), expires_at=now + LIFETIME)
    response.set_cookie(
        _COOKIE,
        secret,
        max_age=LIFETIME,
        path=_PATH,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def page_user(request: HttpRequest, now: datetime) -> User | None:
    return User.objects.filter(
        page_log_ins=_digest_of(request), page_log_ins__expires_at__gt=now, is_active=True
    ).first()


def end_page_log_in(request: HttpRequest, response: HttpResponseBase) -> None:
    PageLogIn.objects.filter(pk=_digest_of(request)).delete()
    clear_page_cookie(response)


def clear_page_cookie(response: HttpResponseBase) -> None:
    """For the API's answers too, when a browser changes hands. The API never gets the cookie."""
    response.delete_cookie(_COOKIE, path=_PATH, samesite="Lax")


def _digest_of(request: HttpRequest) -> str:
    return digest(request.COOKIES.get(_COOKIE, ""))
