"""A look at the queues, wherever they are."""

from collections.abc import Callable, Mapping
from functools import cache
from itertools import islice, product

from django.conf import settings
from kombu.transport.redis import Channel
from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from rooms.play.ai.broker import GAMES_QUEUE
from rooms.play.ai.jobs import ANALYSIS_QUEUE, MOVES_QUEUE, Priority

_QUEUES = (MOVES_QUEUE, ANALYSIS_QUEUE, GAMES_QUEUE)

# The embedded AI puts its own queues here while it runs.
embedded_queues: dict[str, Callable[[], int]] = {}


def queue_depths() -> Mapping[str, int]:
    """The jobs that wait for a worker. Raises `RedisError` if the broker is down."""
    if not settings.REDIS_URL:
        return {name: depth() for name, depth in embedded_queues.items()}
    return queue_depths_in(_redis())


def queue_depths_in(redis: Redis) -> Mapping[str, int]:
    pipeline = redis.pipeline(transaction=False)
    for name, priority in product(_QUEUES, Priority):
        # Celery keeps a list for each priority.
        pipeline.llen(f"{name}{Channel.sep}{priority}" if priority else name)
    lengths = iter(pipeline.execute())
    return {name: sum(islice(lengths, len(Priority))) for name in _QUEUES}


@cache
def _redis() -> Redis:
    # The one retry replaces a connection that a restart of Redis has broken.
    return Redis.from_url(
        settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1, retry=Retry(NoBackoff(), 1)
    )
