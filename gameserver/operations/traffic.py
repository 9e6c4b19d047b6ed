"""Gives every request and socket an id, counts it, times it and logs it.

This wraps the whole ASGI application, so it runs for each move and must stay cheap.
"""

import logging
import random
from collections.abc import Awaitable, Callable, Mapping
from functools import cache
from time import perf_counter
from typing import Any

from prometheus_client import Counter, Gauge, Histogram

from aiworker.logs import log_context
from gameserver.operations.routes import RouteNames, game_id_in
from rooms.core.api.gateway import Receive, Scope, Send
from rooms.play.games.metrics import LATENCY_BUCKETS

logger = logging.getLogger(__name__)

Application = Callable[[Scope, Receive, Send], Awaitable[None]]

REQUESTS = Counter("baghbakri_requests", "HTTP requests", ["method", "route", "status"])
REQUEST_SECONDS = Histogram(
    "baghbakri_request_seconds",
    "Time to answer an HTTP request that is not a long poll",
    ["method", "route"],
    buckets=LATENCY_BUCKETS,
)
LONG_POLLS = Gauge("baghbakri_long_polls", "Long polls that are open")
SOCKETS = Gauge("baghbakri_sockets", "Sockets that are open", ["route"])

_requests, _request_seconds = cache(REQUESTS.labels), cache(REQUEST_SECONDS.labels)
_METHODS = frozenset(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"])
_PROBES = frozenset(["/healthz", "/readyz"])
_CLIENT_LEFT = 499


class Observed:
    def __init__(self, application: Application, routes: RouteNames) -> None:
        self._application = application
        self._routes = routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started, status, path = perf_counter(), _CLIENT_LEFT, scope["path"]
        request_id, route = new_request_id(), self._routes.of(path)
        context = {"request_id": request_id, "route": route}
        if game_id := game_id_in(path):
            context["game_id"] = game_id
        previous_context = log_context.set(context)

        def send_with_id(message: Mapping[str, Any]) -> Awaitable[None]:
            nonlocal status
            if message["type"] in ("http.response.start", "websocket.accept"):
                status = message.get("status", 101)
                headers = [*(message.get("headers") or ()), (b"x-request-id", request_id.encode())]
                message = {**message, "headers": headers}
            return send(message)

        is_socket = scope["type"] == "websocket"
        waiters = SOCKETS.labels(route) if is_socket else _long_polls_if_it_waits(scope)
        if waiters is not None:
            waiters.inc()
        try:
            await self._application(scope, receive, send_with_id)
        finally:
            seconds = perf_counter() - started
            method = scope.get("method", "GET")
            method = method if method in _METHODS else "OTHER"
            if waiters is not None:
                waiters.dec()
            else:
                _request_seconds(method, route).observe(seconds)
            if not is_socket:
                _requests(method, route, status).inc()
            if logger.isEnabledFor(logging.INFO) and route not in _PROBES:
                _log(scope, method, status, seconds)
            log_context.reset(previous_context)


def new_request_id() -> str:
    """Not a secret, so it needs no system call. A client's own is ignored: it could be anything."""
    return f"{random.getrandbits(96):024x}"


def _long_polls_if_it_waits(scope: Scope) -> Gauge | None:
    return LONG_POLLS if b"wait_seconds=" in scope["query_string"] else None


def _log(scope: Scope, method: str, status: int, seconds: float) -> None:
    fields = {
        "method": method,
        "status": status,
        "duration_ms": round(seconds * 1000, 1),
        "client": (scope.get("client") or [""])[0],
    }
    logger.info("request" if scope["type"] == "http" else "socket", extra={"fields": fields})
