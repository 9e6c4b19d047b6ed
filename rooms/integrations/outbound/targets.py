"""Where a URL may point. A user must not reach, through us, what only this server can reach."""

from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any

from django.conf import settings
from urllib3.exceptions import LocationParseError
from urllib3.util import Url, parse_url

from rooms.core.api.field_errors import invalid
from rooms.core.api.inputs import Label

MAX_URL_LENGTH = 2000

_NAT64 = ip_network("64:ff9b::/96")
_GLOBAL_UNICAST = ip_network("2000::/3")
# `is_global` passes these, in some or all versions of Python.
_NOT_PUBLIC = [
    ip_network("192.0.0.0/24"),  # Protocol assignments.
    ip_network("192.88.99.0/24"),  # 6to4 relays.
    ip_network("168.63.129.16/32"),  # Azure's host services.
    ip_network("2001::/23"),  # Protocol assignments, with Teredo.
    ip_network("2002::/16"),  # 6to4, which wraps any IPv4 address.
    ip_network("3fff::/20"),  # Documentation.
]

NOT_ALLOWED = (
    "The host is private, loopback or link-local. Use a public one, or have the operator allow "
    "it in BAGHBAKRI_WEBHOOK_ALLOWED_NETWORKS."
)


class BadTarget(Exception):
    """The message tells the URL's owner what is wrong."""


def is_allowed(text: str) -> bool:
    address = _unwrapped(ip_address(text))
    if any(address in network for network in settings.WEBHOOK_ALLOWED_NETWORKS):
        return True
    return (
        address.is_global
        and not address.is_multicast
        and (address.version == 4 or address in _GLOBAL_UNICAST)
        and not any(address in network for network in _NOT_PUBLIC)
    )


def _unwrapped(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """The IPv4 address that an IPv6 address stands for, if it does."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(address.packed[-4:])
    return address.ipv4_mapped or address


def host_of(url: Url) -> str:
    return (url.host or "").strip("[]")


def checked_url(text: str) -> str:
    """The URL in its normal form. Names are judged only on sending: what they mean can change."""
    try:
        url = parse_url(text)
        host = host_of(url)
        host.encode("idna")
    except (LocationParseError, UnicodeError):
        raise BadTarget("Must be a URL with a valid host and port.") from None
    if url.scheme not in ("http", "https") or not host or url.port == 0:
        raise BadTarget("Must be an http or https URL, such as https://example.com/hook.")
    if url.auth is not None:
        raise BadTarget("Must hold no user name or password. Check the signature instead.")
    is_localhost = f".{host}".rstrip(".").endswith(".localhost")
    with suppress(ValueError):
        if not is_allowed("127.0.0.1" if is_localhost else host):
            raise BadTarget(NOT_ALLOWED)
    normal = url._replace(fragment=None).url
    if len(normal) > MAX_URL_LENGTH:
        raise BadTarget(f"Must have at most {MAX_URL_LENGTH} characters once percent-encoded.")
    return normal


class TargetUrl(Label):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            max_length=MAX_URL_LENGTH, help_text="A public http or https URL.", **options
        )

    def to_internal_value(self, data: Any) -> str:
        try:
            return checked_url(super().to_internal_value(data))
        except BadTarget as error:
            raise invalid("refused_url", detail=str(error)) from None
