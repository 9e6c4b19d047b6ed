"""How long to wait for an answer, and when to try again."""

import asyncio
import logging
import random
import time
from dataclasses import dataclass

from baghbakri_client.errors import ClientError, Problem

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Patience:
    answer_seconds: float = 5
    longest_pause_seconds: float = 5
    # None for never.
    give_up_seconds: float | None = 30
    # Refusals of a request that are raised at once, whatever their Retry-After.
    never_retry: tuple[type[Problem], ...] = ()


class Tries:
    """The tries at one thing."""

    def __init__(self, patience: Patience) -> None:
        self._patience = patience
        self._began_at = time.monotonic()
        self._failures = 0

    @property
    def answer_seconds(self) -> float:
        """It grows, in case the line or the server is only slow."""
        return self._patience.answer_seconds * min(1 + self._failures, 12)

    async def pause_after(self, error: ClientError, at_least: float = 0) -> None:
        """Raises the error if the next try would come too late."""
        longest = min(0.1 * 2 ** min(self._failures, 16), self._patience.longest_pause_seconds)
        # At random, so that a restarted server doesn't meet all its clients at once.
        pause = at_least + random.uniform(longest / 2, longest)
        limit = self._patience.give_up_seconds
        if limit is not None and time.monotonic() + pause > self._began_at + limit:
            raise error
        logger.log(logging.DEBUG if self._failures else logging.INFO, "Trying again: %s", error)
        self._failures += 1
        await asyncio.sleep(pause)
