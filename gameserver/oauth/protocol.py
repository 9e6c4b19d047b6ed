"""Hands requests to the toolkit's OAuth server."""

from functools import cache
from typing import Any
from urllib.parse import urlencode

from django.http import QueryDict
from oauth2_provider.oauth2_backends import get_oauthlib_core
from oauthlib.oauth2.rfc6749.errors import InvalidRequestFatalError

_MAX_LENGTH = 2000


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
