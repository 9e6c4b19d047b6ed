"""A look at the queues, wherever they are."""

from collections.abc import Callable, Mapping
from functools import cache

from django.conf import settings
from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from rooms.play.ai.broker import GAMES_QUEUE
from rooms.play.ai.jobs import ANALYSIS_QUEUE, MOVES_QUEUE

_QUEUES = (MOVES_QUEUE, ANALYSIS_QUEUE, GAMES_QUEUE)

# The embedded AI puts its own queues here while it runs.
embedded_queues: dict[str, Callable[[], int]] = {}


def queue_depths() -> Mapping[str, int]:
    """The jobs that wait for a worker. Raises `RedisError` if the broker is down."""
    if not settings.REDIS_URL:
        return {name: depth() for name, depth in embedded_queues.items()}
    lengths = _redis().pipeline(transaction=False)
    for name in _QUEUES:
        lengths.llen(name)
    return dict(zip(_QUEUES, lengths.execute(), strict=True))


@cache
def _redis() -> Redis:
    # The one retry replaces a connection that a restart of Redis has broken.
    return Redis.from_url(
        settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1, retry=Retry(NoBackoff(), 1)
    )
