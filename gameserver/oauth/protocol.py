"""The toolkit's OAuth server, and where this server asks more than it does."""

import re
from base64 import b64decode
from functools import cache
from typing import Any
from urllib.parse import unquote_plus, urlencode

from django.http import QueryDict
from django.utils.crypto import constant_time_compare
from oauth2_provider.models import Grant, RefreshToken
from oauth2_provider.oauth2_backends import get_oauthlib_core
from oauth2_provider.oauth2_validators import OAuth2Validator
from oauthlib.oauth2 import InvalidRequestError, UnsupportedGrantTypeError
from oauthlib.oauth2.rfc6749.errors import InvalidRequestFatalError

from gameserver.accounts.tokens import digest, lock_user
from gameserver.oauth.models import TokenFamily
from gameserver.oauth.registry import is_confidential
from rooms.core.limits.budgets import Budget

GRANT_TYPES = ("authorization_code", "refresh_token")
GRANTS = Budget("oauth_grants", 120, 600, "codes and refreshes of one app for one user")

_VERIFIER = re.compile(r"[A-Za-z0-9._~-]{43,128}")
_MAX_LENGTH = 2000


class Validator(OAuth2Validator):  # type: ignore[misc]
    def validate_client_id(self, client_id: str, request: Any) -> bool:
        """Sets `request.client`. Suspending a developer stops their apps too."""
        # It may come from a Basic header, and PostgreSQL refuses NUL.
        readable = client_id and client_id.isprintable()
        if not (readable and super().validate_client_id(client_id, request)):
            return False
        return request.client.user is None or bool(request.client.user.is_active)

    def authenticate_client_id(self, client_id: str, request: Any) -> bool:
        return self.validate_client_id(client_id, request) and not is_confidential(request.client)

    def authenticate_client(self, request: Any) -> bool:
        """Secrets are random, so a fast hash is enough. A slow one would let anyone burn CPU."""
        return any(
            self.validate_client_id(client_id, request)
            and constant_time_compare(digest(secret or ""), request.client.client_secret)
            for client_id, secret in [
                _basic_credentials(request.headers.get("HTTP_AUTHORIZATION", "")),
                (request.client_id, request.client_secret),
            ]
        )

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
        if not _VERIFIER.fullmatch(request.code_verifier or ""):
            raise InvalidRequestError(
                "Send a code_verifier of 43 to 128 letters, digits or any of -._~.",
                request=request,
            )
        unused = Grant.objects.filter(code=code, application=client)
        if _lock_active_user(unused) and super().validate_code(client_id, code, client, request):
            return True
        # RFC 6749, section 4.1.2: a code that comes twice was stolen, perhaps by its first user.
        for family in TokenFamily.objects.filter(code_digest=digest(code)):
            if _lock_active_user(
                RefreshToken.objects.filter(token_family=family.id, application=client)
            ):
                RefreshToken.revoke_family(family.id)
        return False

    def validate_refresh_token(self, refresh_token: str, client: Any, request: Any) -> bool:
        stored = RefreshToken.objects.filter(
            token_checksum=digest(refresh_token), application=client
        )
        return _lock_active_user(stored) and bool(
            super().validate_refresh_token(refresh_token, client, request)
        )

    def get_original_scopes(self, refresh_token: str, request: Any) -> str:
        """RFC 6749, section 6: a refresh token keeps the scope of the consent."""
        stored = RefreshToken.objects.get(token_checksum=digest(refresh_token), revoked=None)
        family, _ = TokenFamily.objects.get_or_create(
            id=stored.token_family, defaults={"scope": stored.access_token.scope}
        )
        return family.scope

    def save_bearer_token(self, token: Any, request: Any) -> None:
        GRANTS.spend(f"{request.client.pk} {request.user.pk}")
        super().save_bearer_token(token, request)
        if request.grant_type == "authorization_code":
            stored = RefreshToken.objects.get(token_checksum=digest(token["refresh_token"]))
            TokenFamily.objects.create(
                id=stored.token_family, code_digest=digest(request.code), scope=token["scope"]
            )


def _basic_credentials(header: str) -> tuple[str, str]:
    """RFC 6749, section 2.3.1. Both are blank if there are none that can be read."""
    scheme, _, encoded = header.partition(" ")
    try:
        decoded = b64decode(encoded).decode() if scheme == "Basic" else ""
    except ValueError:
        decoded = ""
    client_id, _, secret = decoded.partition(":")
    return unquote_plus(client_id), unquote_plus(secret)


def _lock_active_user(rows: Any) -> bool:
    """Under the lock a code or a refresh token is used once, and never after a withdrawal."""
    user_id = rows.values_list("user", flat=True).first()
    user = lock_user(user_id) if user_id else None
    return user is not None and user.is_active


@cache
def server() -> Any:
    return get_oauthlib_core().server


def known_parameters(sent: QueryDict, names: str) -> str:
    """Only these go on: the toolkit would store those of extensions that we don't offer."""
    known = {}
    for name in names.split():
        for value in filter(None, sent.getlist(name)):
            if name in known:
                raise InvalidRequestFatalError(f"Send {name} only once.")
            if not (value.isascii() and value.isprintable() and len(value) <= _MAX_LENGTH):
                raise InvalidRequestFatalError(
                    f"{name} must be printable ASCII, of at most {_MAX_LENGTH} characters."
                )
            known[name] = value
    return urlencode(known)
