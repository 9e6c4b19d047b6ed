"""Reads settings from the environment. A wrong one stops the start, and is named."""

import os

from django.core.exceptions import ImproperlyConfigured

_SWITCHES = {"on": True, "true": True, "1": True, "off": False, "false": False, "0": False}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def switch(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in _SWITCHES:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return _SWITCHES.get(value, default)


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()
