"""Opens a connection to an address that has been checked, and cuts it at a deadline."""

import socket
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from typing import Any

from rooms.integrations.outbound.targets import NOT_ALLOWED, BadTarget, is_allowed

Endpoint = tuple[socket.AddressFamily, tuple[Any, ...]]


def resolve(host: str, port: int) -> list[Endpoint]:
    found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
    return [(family, address) for family, _, _, _, address in found]


@contextmanager
def guarded_connection(host: str, port: int, deadline: float) -> Iterator[socket.socket]:
    """The name is looked up once, so it can't pass the check and then lead elsewhere."""
    allowed = [found for found in _resolved(host, port, deadline) if is_allowed(found[1][0])]
    if not allowed:
        raise BadTarget(NOT_ALLOWED)
    # A socket's timeout starts anew with each byte, so a receiver could drip for ever. The cut
    # goes through a duplicate, because TLS takes the original over.
    with _connect(allowed, deadline) as connection, connection.dup() as duplicate:
        cut = threading.Timer(deadline - time.monotonic(), _shut_down, [duplicate])
        cut.daemon = True
        cut.start()
        try:
            yield connection
        finally:
            cut.cancel()
            cut.join()


def _resolved(host: str, port: int, deadline: float) -> list[Endpoint]:
    """On a thread apart, because the system's resolver takes no timeout."""
    answer: Future[list[Endpoint]] = Future()

    def look_up() -> None:
        try:
            answer.set_result(resolve(host, port))
        except (OSError, ValueError):
            answer.set_exception(BadTarget("The host's name could not be resolved."))

    threading.Thread(target=look_up, name="resolver", daemon=True).start()
    return answer.result(_seconds_until(deadline))


def _connect(endpoints: list[Endpoint], deadline: float) -> socket.socket:
    for endpoint in endpoints[:-1]:
        with suppress(OSError):
            # Only a share of the time, so that a dead address leaves some for the next.
            return _connect_to(endpoint, _seconds_until(deadline) / 3)
    return _connect_to(endpoints[-1], _seconds_until(deadline))


def _connect_to(endpoint: Endpoint, seconds: float) -> socket.socket:
    family, address = endpoint
    connection = socket.socket(family, socket.SOCK_STREAM)
    try:
        connection.settimeout(seconds)
        connection.connect(address)
        connection.settimeout(None)
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    except OSError:
        connection.close()
        raise
    return connection


def _seconds_until(deadline: float) -> float:
    if (seconds := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return seconds


def _shut_down(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
