"""The tokens of apps. The toolkit stores them, as hashes, and this reads them for the API."""

import secrets
from datetime import datetime
from typing import Any

from django.utils import timezone
from oauth2_provider.models import AccessToken, revoke_access_token

from gameserver.accounts.tokens import digest
from rooms.core.callers import Caller, granted
from rooms.core.realtime.feeds import lapsing


def new_access_token(request: object) -> str:
    return f"bbo_{secrets.token_urlsafe(32)}"


def new_refresh_token(request: object) -> str:
    return f"bbr_{secrets.token_urlsafe(32)}"


def check_token(secret: str) -> Caller | None:
    try:
        token = _valid(timezone.now()).select_related("user").get(token_checksum=digest(secret))
    except AccessToken.DoesNotExist:
        return None
    return Caller(
        user=token.user,
        token_id=f"oauth-{token.pk}",
        scopes=granted(token.scope.split()),
        revocation=ACCESS_ENDED.topic(str(token.pk)),
        log_out=lambda: _log_out(token),
        expires_at=token.expires,
        app_id=str(token.application_id),
    )


def _log_out(token: Any) -> None:
    token.user.page_log_ins.all().delete()
    revoke_access_token(token)


def _valid(now: datetime) -> Any:
    """Suspending a developer stops their apps too."""
    tokens = AccessToken.objects.filter(expires__gt=now, user__is_active=True)
    return tokens.exclude(application__user__is_active=False)


ACCESS_ENDED = lapsing("oauth", _valid)
