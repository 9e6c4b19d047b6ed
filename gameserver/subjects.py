"""Finds the subjects: the subpackages of `gameserver` and `rooms` that have an `apps.py`."""

from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

_ROOT = Path(__file__).parents[1]


def subjects() -> list[str]:
    return [
        f"{package}.{marker.parent.name}"
        for package in ("gameserver", "rooms")
        for marker in sorted((_ROOT / package).glob("*/apps.py"))
    ]


def routes(kind: str) -> list[Any]:
    """Each subject's `api_routes`, `socket_routes` or `site_routes`, from its `urls.py`."""
    modules = [f"{subject}.urls" for subject in subjects() if find_spec(f"{subject}.urls")]
    # Routes are tried in order, and most requests are moves.
    modules.sort(key=lambda module: module != "rooms.games.urls")
    return [route for module in modules for route in getattr(import_module(module), kind, [])]
