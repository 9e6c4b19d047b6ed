"""Chooses a reader's language, and says words in it."""

import re
from functools import lru_cache

from django.conf import settings
from django.utils import translation

from rooms.core.words import Words

ENGLISH = "en"

_RANGE = re.compile(r"\s*([a-z0-9_-]+|\*)\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?)\s*)?")
_LONGEST_HEADER = 500


def say(text: Words) -> str:
    """In the active language, which in a request is the caller's."""
    return text.translated(translation)


def offered(code: str | None) -> str | None:
    """The language that we have for this tag: `ne` for `ne-NP`."""
    known, tag = dict(settings.LANGUAGES), (code or "")[:35].lower().replace("_", "-")
    while tag and tag not in known:
        tag = tag.rpartition("-")[0]
    return tag or None


def best_language(accept_language: str) -> str:
    return _best(accept_language[:_LONGEST_HEADER].lower())


@lru_cache(maxsize=1024)
def _best(header: str) -> str:
    """Django's own choice would take a language that is refused with `q=0`."""
    ranges = filter(None, map(_RANGE.fullmatch, header.split(",")))
    for found in sorted(ranges, key=lambda found: -float(found[2] or 1)):
        code = ENGLISH if found[1] == "*" else offered(found[1])
        if code and float(found[2] or 1):
            return code
    return ENGLISH
