"""Tells a user's log-ins apart, without keeping an address, a version or a phone's model."""

from functools import lru_cache

import ua_parser
from rest_framework.request import Request

# The parser's time grows with the length, and real headers are shorter.
_HEADER_LENGTH = 300
_NAME_LENGTH = 29


def device_of(request: Request) -> str:
    """Such as "Firefox, Android", which needs no translation. Blank if neither is known."""
    return _describe(request.headers.get("User-Agent", "")[:_HEADER_LENGTH])


@lru_cache(maxsize=256)
def _describe(user_agent: str) -> str:
    parts = (ua_parser.parse_user_agent(user_agent), ua_parser.parse_os(user_agent))
    # Some names are copied from the header, which anybody can write.
    names = [part.family[:_NAME_LENGTH] for part in parts if part and part.family.isprintable()]
    return ", ".join(names)
