"""Names a path by its route, for logs and metrics. A path itself may hold a secret."""

import re
from collections.abc import Iterable, Iterator

from django.urls import URLPattern, URLResolver, get_resolver

_PARAMETER = re.compile(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>")
_GAME_ID = re.compile(r"/games/([0-9a-z]{20})(?:/|$)")
_AREAS = ("/admin", "/static")
UNKNOWN = "other"


class RouteNames:
    """One expression for all routes: Django's resolver is too slow to run twice a request."""

    def __init__(self, socket_routes: Iterable[URLPattern]) -> None:
        found = [
            *_templates("/", get_resolver().url_patterns),
            *_templates("/ws/v1/", socket_routes),
        ]
        templates = [template for template in found if not template.startswith(_AREAS)]
        shapes = [re.sub(r"\\\{\w+\\\}", "[^/]+", re.escape(t)) + "/?" for t in templates]
        shapes += [f"{area}.*" for area in _AREAS]
        self._names = [*templates, *_AREAS]
        # An empty group at the end of each says which one matched, and costs least there.
        self._match = re.compile("|".join(f"{shape}()" for shape in shapes)).fullmatch

    def of(self, path: str) -> str:
        found = self._match(path)
        return self._names[found.lastindex - 1] if found and found.lastindex else UNKNOWN


def _templates(prefix: str, patterns: Iterable[URLPattern | URLResolver]) -> Iterator[str]:
    for pattern in patterns:
        written = _PARAMETER.sub(lambda m: f"{{{m[1] or m[2]}}}", str(pattern.pattern))
        template = prefix + written.strip("^$").removesuffix("/?")
        if isinstance(pattern, URLResolver):
            yield from _templates(template, pattern.url_patterns)
        else:
            yield template


def game_id_in(path: str) -> str | None:
    found = _GAME_ID.search(path)
    return found[1] if found else None
