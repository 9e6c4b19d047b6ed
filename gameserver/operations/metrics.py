"""The Prometheus page: this process's counts, and the shared state as it is at the scrape."""

from collections.abc import Iterator
from contextlib import suppress

from django.db import Error as DatabaseError
from django.utils import timezone
from prometheus_client import REGISTRY, disable_created_metrics, generate_latest
from prometheus_client.core import GaugeMetricFamily
from redis import RedisError

from gameserver.operations.broker import queue_depths
from rooms.core.realtime.hub import hears_wakeups
from rooms.core.refused_writes import writes_are_refused
from rooms.play.ai.workers import running_workers
from rooms.play.games.models import Game, Status

disable_created_metrics()  # type: ignore[no-untyped-call]


def metrics_page() -> bytes:
    return generate_latest(REGISTRY) + generate_latest(_SharedState())


class _SharedState:
    def collect(self) -> Iterator[GaugeMetricFamily]:
        """A part that is down leaves its gauges out, and spoils no other."""
        up = {"database": 0, "broker": 0}
        with suppress(DatabaseError):
            yield from _database_gauges()
            up["database"] = int(not writes_are_refused())
        with suppress(RedisError):
            yield _gauges("queue_depth", "Jobs that wait for a worker", "queue", {**queue_depths()})
            up["broker"] = int(hears_wakeups())
        yield _gauges("up", "Whether this process can use the part", "part", up)


def _database_gauges() -> Iterator[GaugeMetricFamily]:
    # Each count is served by a partial index, so finished games cost nothing.
    active = Game.objects.filter(status=Status.ACTIVE)
    counted = {
        "public_games": ("Public games that are running", active.filter(private=False)),
        "games_awaiting_ai": (
            "Games in which the AI is to move",
            Game.objects.filter(ai_due_at__isnull=False),
        ),
        "overdue_games": (
            "Games past a deadline that no sweeper has acted on yet",
            Game.objects.filter(deadline__lte=timezone.now()),
        ),
        "ai_workers": ("AI workers with a recent heartbeat", running_workers(timezone.now())),
    }
    for name, (meaning, rows) in counted.items():
        yield GaugeMetricFamily(f"baghbakri_{name}", meaning, value=rows.count())


def _gauges(name: str, meaning: str, label: str, values: dict[str, int]) -> GaugeMetricFamily:
    family = GaugeMetricFamily(f"baghbakri_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family
