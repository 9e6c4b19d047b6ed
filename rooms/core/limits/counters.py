"""Counts in Redis, and in this process while Redis is absent or down."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from django.conf import settings
from limits.storage import MemoryStorage, RedisStorage, Storage
from redis import RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

Answer = TypeVar("Answer")

PATIENCE_SECONDS = 0.25
_REST_SECONDS = 5
_resting_until = 0.0
in_process = MemoryStorage()


@cache
def _shared() -> Storage:
    return RedisStorage(
        settings.REDIS_URL,
        socket_timeout=PATIENCE_SECONDS,
        socket_connect_timeout=PATIENCE_SECONDS,
        retry=Retry(NoBackoff(), 0),  # type: ignore[arg-type]
    )


def with_counters(use: Callable[[Storage], Answer]) -> Answer:
    global _resting_until
    if settings.REDIS_URL and time.monotonic() > _resting_until:
        try:
            return use(_shared())
        except RedisError as error:
            _resting_until = time.monotonic() + _REST_SECONDS
            logger.warning("Redis did not answer, so limits count in this process: %s", error)
    return use(in_process)
