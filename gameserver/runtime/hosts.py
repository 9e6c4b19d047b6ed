"""Django checks the Host header only where something reads it, and never on a socket."""

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from gameserver.operations.probes import send_response
from gameserver.operations.traffic import Application
from rooms.core.api.errors import problem_response
from rooms.core.api.gateway import Receive, Scope, Send
from rooms.core.problems import InvalidRequest

# A load balancer asks for these by the machine's address.
_HEALTH_CHECKS = frozenset(["/healthz", "/healthz/", "/readyz", "/readyz/"])


def for_allowed_hosts(application: Application) -> Application:
    if "*" in settings.ALLOWED_HOSTS:
        return application

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        domain, _ = split_domain_port(dict(scope["headers"]).get(b"host", b"").decode("latin-1"))
        if scope["path"] in _HEALTH_CHECKS or validate_host(domain, settings.ALLOWED_HOSTS):
            await application(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            refusal = InvalidRequest("The Host header names no host in BAGHBAKRI_ALLOWED_HOSTS.")
            await send_response(problem_response(refusal), send)

    return guarded
