"""Where this server asks more than the toolkit does."""

import re
from typing import Any

from django.utils.crypto import constant_time_compare
from oauth2_provider.models import Grant, RefreshToken
from oauth2_provider.oauth2_validators import OAuth2Validator
from oauthlib.oauth2 import InvalidRequestError, UnsupportedGrantTypeError

from gameserver.accounts.tokens import digest, lock_user
from rooms.core.limits.budgets import Budget

GRANT_TYPES = ("authorization_code", "refresh_token")
GRANTS = Budget("oauth_grants", 120, 600, "codes and refreshes of one app for one user")


class Validator(OAuth2Validator):  # type: ignore[misc]
    def _load_application(self, client_id: str, request: Any) -> Any:
        # It may come from a Basic header, and PostgreSQL refuses NUL.
        if not (client_id and client_id.isprintable()):
            return None
        app = super()._load_application(client_id, request)
        if app is not None and app.user is not None and not app.user.is_active:
            request.client = app = None
        return app

    def _check_secret(self, provided_secret: str, stored_secret: str) -> bool:
        """Secrets are random, so a fast hash is enough. A slow one would let anyone burn CPU."""
        return constant_time_compare(digest(provided_secret), stored_secret)

    def validate_grant_type(
        self, client_id: str, grant_type: str, client: Any, request: Any
    ) -> bool:
        # oauthlib lets "openid" through, on which the toolkit fails.
        if grant_type not in GRANT_TYPES:
            raise UnsupportedGrantTypeError(request=request)
        return bool(super().validate_grant_type(client_id, grant_type, client, request))

    def is_pkce_required(self, client_id: str, request: Any) -> bool:
        """The toolkit would refuse `plain` only after the user had agreed."""
        asks_for_a_code = request.grant_type is None
        challenge, method = request.code_challenge or "", request.code_challenge_method
        if asks_for_a_code and not (method == "S256" and re.fullmatch(r"[\w-]{43}", challenge)):
            raise InvalidRequestError(
                "Send code_challenge_method=S256 and a code_challenge of 43 characters.",
                request=request,
            )
        return True

    def validate_redirect_uri(self, client_id: str, redirect_uri: str, request: Any) -> bool:
        try:
            return bool(super().validate_redirect_uri(client_id, redirect_uri, request))
        except ValueError:  # Its host or port can't be read.
            return False

    def validate_code(self, client_id: str, code: str, client: Any, request: Any) -> bool:
        return _lock_active_user(Grant.objects.filter(code=code, application=client)) and bool(
            super().validate_code(client_id, code, client, request)
        )

    def validate_refresh_token(self, refresh_token: str, client: Any, request: Any) -> bool:
        stored = RefreshToken.objects.filter(
            token_checksum=digest(refresh_token), application=client
        )
        return _lock_active_user(stored) and bool(
            super().validate_refresh_token(refresh_token, client, request)
        )

    def save_bearer_token(self, token: Any, request: Any) -> None:
        GRANTS.spend(f"{request.client.pk} {request.user.pk}")
        super().save_bearer_token(token, request)


def _lock_active_user(rows: Any) -> bool:
    """Under the lock a code or a refresh token is used once, and never after a withdrawal."""
    user_id = rows.values_list("user", flat=True).first()
    user = lock_user(user_id) if user_id else None
    return user is not None and user.is_active
