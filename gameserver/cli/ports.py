"""The address that a command listens on."""

import argparse
import socket

from gameserver.failures import CommandFailed


def add_address(parser: argparse.ArgumentParser, *, port: int | None, port_help: str) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: this machine only")
    parser.add_argument("--port", type=_port, default=port, help=port_help)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def claim_port(host: str, port: int) -> socket.socket:
    """Bound early, to fail early. It listens only once the server can play."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        claimed = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
        claimed.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        claimed.bind(address)
    except (OSError, UnicodeError) as error:
        raise CommandFailed(
            f"Can't listen on {host} port {port}: {error}. Choose another --port or --host."
        ) from None
    return claimed


def url_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
