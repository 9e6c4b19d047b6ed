from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network


def network_of(address: str) -> str:
    """What limits count by. One IPv6 customer holds a whole /64."""
    if ":" in address:
        with suppress(ValueError):
            parsed = IPv6Address(address)
            return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
