"""One POST. It uses no proxy, follows no redirect, and reads no body."""

import ssl
import time
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from http.client import HTTPConnection, HTTPException

from urllib3.util import parse_url

from rooms.integrations.outbound.connecting import guarded_connection
from rooms.integrations.outbound.targets import BadTarget, host_of

ATTEMPT_SECONDS = 10.0
_SLOW_MS = 2000


@dataclass(frozen=True)
class Attempt:
    """`error` is in our own words: nothing that a receiver says is stored, but for its status."""

    at: datetime
    duration_ms: int
    status_code: int | None
    error: str | None

    @property
    def struggled(self) -> bool:
        return self.error is not None or self.duration_ms > _SLOW_MS


def post(url: str, headers: Mapping[str, str], body: bytes, now: datetime) -> Attempt:
    began, status_code = time.monotonic(), None
    deadline = began + ATTEMPT_SECONDS
    try:
        status_code = _status_of_post(url, headers, body, deadline)
        error = _fault_in_status(status_code)
    except (BadTarget, OSError, HTTPException, ValueError) as failure:
        error = _explain(failure)
    ended = time.monotonic()
    # An answer that was cut off in its headers looks complete.
    if ended >= deadline:
        status_code, error = None, f"No whole answer came within {ATTEMPT_SECONDS:g} seconds."
    return Attempt(now, round((ended - began) * 1000), status_code, error)


def _status_of_post(address: str, headers: Mapping[str, str], body: bytes, deadline: float) -> int:
    url = parse_url(address)
    host, secure = host_of(url), url.scheme == "https"
    port = url.port or (443 if secure else 80)
    with (
        guarded_connection(host, port, deadline) as wire,
        closing(HTTPConnection(host, port)) as http,
    ):
        # Left to itself, it would look the name up again.
        http.auto_open = 0
        http.sock = tls().wrap_socket(wire, server_hostname=host.rstrip(".")) if secure else wire
        headers = {"Host": url.netloc or host, "Connection": "close", **headers}
        http.request("POST", url.request_uri, body, headers)
        with http.getresponse() as response:
            return response.status


@cache
def tls() -> ssl.SSLContext:
    return ssl.create_default_context()


def _fault_in_status(status_code: int) -> str | None:
    if 200 <= status_code < 300:
        return None
    if 300 <= status_code < 400:
        return "The receiver redirected, and redirects are not followed. Register the final URL."
    return f"The receiver answered {status_code}, not 2xx."


def _explain(failure: Exception) -> str:
    match failure:
        case BadTarget():
            return str(failure)
        case ssl.SSLCertVerificationError():
            return f"The receiver's certificate was refused: {failure.verify_message}"
        case ssl.SSLError():
            return "The TLS connection failed."
        case OSError():
            return f"The connection failed: {failure.strerror or 'closed without an answer'}."
    return "The receiver's answer was not HTTP."
