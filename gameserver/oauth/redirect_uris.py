"""The addresses at which a browser returns to an app."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.conf import settings
from oauthlib.uri_validate import is_absolute_uri

from rooms.core.api.field_errors import invalid

_LOOPBACK = ("127.0.0.1", "::1", "localhost")
# RFC 8252: a native app's scheme is a domain name, reversed. So `javascript:` can't be one.
_APP_SCHEME = re.compile(r"[a-z][a-z0-9-]*(\.[a-z0-9-]+)+")


def validate_redirect_uri(uri: str) -> None:
    try:
        parts = urlsplit(uri)
        allowed = (
            parts.port != 0
            and "@" not in parts.netloc
            and (
                (parts.scheme == "https" and parts.hostname)
                or (parts.scheme == "http" and parts.hostname in _LOOPBACK)
                or _APP_SCHEME.fullmatch(parts.scheme)
            )
        )
    except ValueError:
        allowed = False
    if not (allowed and is_absolute_uri(uri)):
        raise invalid(
            "invalid_redirect_uri",
            detail="Use https://host/path, http://127.0.0.1/path or com.example.app:/path, "
            "without a user name or a fragment.",
        )


def return_address(redirect_uri: str, location: str) -> str:
    """The app's URI as it wrote it, with what oauthlib added to it in `location`.

    oauthlib rewrites the URI: `com.example.app:///cb` loses two slashes.
    """
    own, whole = (parse_qsl(urlsplit(uri).query, True) for uri in (redirect_uri, location))
    # RFC 9207: an app that talks to several servers can tell which one answered.
    added = urlencode([*whole[len(own) :], ("iss", settings.PUBLIC_URL)])
    return f"{redirect_uri}{'&' if '?' in redirect_uri else '?'}{added}"
