"""Reads settings from the environment. A wrong one stops the start, and is named."""

import os
import re
from ipaddress import IPv4Network, IPv6Network, ip_network

from django.core.exceptions import ImproperlyConfigured

_SWITCHES = {"on": True, "true": True, "1": True, "off": False, "false": False, "0": False}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def switch(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in _SWITCHES:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return _SWITCHES.get(value, default)


def listed(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def networks(name: str, *, strict: bool = False) -> list[IPv4Network | IPv6Network]:
    """If `strict`, 10.1.2.3/8 is a mistake, and not another way to write 10.0.0.0/8."""
    try:
        return [ip_network(word, strict=strict) for word in listed(name)]
    except ValueError as error:
        raise ImproperlyConfigured(
            f"{name} must list addresses or networks, such as 127.0.0.1,10.0.0.0/8: {error}."
        ) from None


def origin(name: str, default: str) -> str:
    """A site's address without a path. The message leaves the value out: it may hold a password."""
    value = text(name, default).rstrip("/")
    found = re.fullmatch(r"https?://([\w.-]+|\[[0-9a-f:.]+\])(:(\d{1,5}))?", value, re.I | re.A)
    if not found or int(found[3] or 0) > 65535:
        raise ImproperlyConfigured(f"{name} must look like https://play.example.org, with no path.")
    return value.lower()


def whole_number(name: str, *, default: int, at_most: int) -> int:
    value = text(name, str(default))
    if not re.fullmatch("[0-9]{1,9}", value) or not 1 <= int(value) <= at_most:
        raise ImproperlyConfigured(f"{name} must be from 1 to {at_most}, not {value!r}.")
    return int(value)
