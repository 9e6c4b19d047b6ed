"""/livez and /metrics. They bypass the views' threads, to answer when those are swamped."""

import hmac

from django.conf import settings
from django.http import HttpResponse, JsonResponse

from gameserver.operations.metrics import metrics_page
from gameserver.operations.traffic import Application, new_request_id
from rooms.core.api.errors import problem_response
from rooms.core.api.gateway import Receive, Scope, Send
from rooms.core.problems import InvalidToken, MethodNotAllowed, NotFound
from rooms.core.threads.executors import Executor

_SCRAPES = Executor("metrics", 1)
_PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8"
_PATHS = frozenset(["/livez", "/livez/", "/metrics", "/metrics/"])


def with_probes(application: Application) -> Application:
    return lambda scope, receive, send: (probes if scope["path"] in _PATHS else application)(
        scope, receive, send
    )


async def probes(scope: Scope, receive: Receive, send: Send) -> None:
    response = await _answer(scope)
    response["Cache-Control"] = "no-store"
    response["X-Request-Id"] = new_request_id()
    await send_response(response, send)


async def send_response(response: HttpResponse, send: Send) -> None:
    response["Content-Length"] = len(response.content)
    headers = [(name.encode(), value.encode()) for name, value in response.items()]
    await send({"type": "http.response.start", "status": response.status_code, "headers": headers})
    await send({"type": "http.response.body", "body": response.content})


async def _answer(scope: Scope) -> HttpResponse:
    if scope["path"] not in _PATHS:
        return problem_response(NotFound("This process serves /livez and /metrics only."))
    if scope["method"] not in ("GET", "HEAD"):
        refusal = problem_response(MethodNotAllowed())
        refusal["Allow"] = "GET, HEAD"
        return refusal
    if scope["path"].startswith("/livez"):
        return JsonResponse({"status": "ok"})
    if not settings.METRICS_TOKEN:
        return problem_response(NotFound("Metrics are off until BAGHBAKRI_METRICS_TOKEN is set."))
    offered = dict(scope["headers"]).get(b"authorization", b"")
    if not hmac.compare_digest(offered, f"Bearer {settings.METRICS_TOKEN}".encode()):
        return problem_response(InvalidToken("Send BAGHBAKRI_METRICS_TOKEN as the bearer token."))
    return HttpResponse(await _SCRAPES.run(metrics_page), content_type=_PROMETHEUS_TEXT)
