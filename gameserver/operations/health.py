"""/healthz and /readyz."""

from contextlib import suppress

from django.db import Error as DatabaseError
from django.db import connection
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from redis import RedisError

from gameserver.operations.broker import queue_depths
from rooms.core.problems import Unavailable
from rooms.core.realtime.hub import hears_wakeups
from rooms.core.refused_writes import writes_are_refused
from rooms.play.ai.workers import running_workers


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """The server only listens once it can play, so what remains to ask is the database."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    if writes_are_refused():
        raise Unavailable("The database stores nothing. Is its disk full?", retry_after_seconds=5)
    return JsonResponse({"status": "ok"})


@never_cache
def readyz(request: HttpRequest) -> JsonResponse:
    checks = readiness()
    if failing := [name for name, works in checks.items() if not works]:
        raise Unavailable(f"Not ready: {', '.join(failing)}.", checks=checks, retry_after_seconds=5)
    return JsonResponse({"status": "ok", "checks": checks})


def readiness() -> dict[str, bool]:
    """A heartbeat reaches the database through a game worker, so `ai_worker` vouches for both."""
    checks = {"database": False, "broker": False, "ai_worker": False}
    with suppress(DatabaseError):
        checks["ai_worker"] = running_workers(timezone.now()).exists()
        checks["database"] = not writes_are_refused()
    with suppress(RedisError):
        queue_depths()
        checks["broker"] = hears_wakeups()
    return checks
