"""A limit is declared beside the code that enforces it, and declaring it publishes it."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network
from math import ceil
from time import time as seconds_now

from django.conf import settings

from rooms.core.limits.counters import with_counters
from rooms.core.problems import Problem, RateLimited
from rooms.core.words import Words, counted_words, words

BUDGETS: dict[str, "Budget"] = {}
CAPS: dict[str, "Cap"] = {}


@dataclass(frozen=True)
class Allowance:
    """What is left of a budget."""

    limit: int
    remaining: int
    reset_seconds: int

    def headers(self) -> dict[str, int]:
        return {
            "RateLimit-Limit": self.limit,
            "RateLimit-Remaining": self.remaining,
            "RateLimit-Reset": self.reset_seconds,
        }


@dataclass(frozen=True)
class Budget:
    """So many uses in each window of time. `description` reads on from the number."""

    name: str
    limit: int
    window_seconds: int
    description: str

    def __post_init__(self) -> None:
        BUDGETS[self.name] = self

    def spend(self, key: str) -> Allowance | None:
        """Count and check in one step, so that racing requests can't overdraw."""
        if not settings.RATE_LIMITS:
            return None
        window, elapsed = divmod(int(seconds_now()), self.window_seconds)
        reset = self.window_seconds - elapsed
        used = with_counters(lambda store: store.incr(self._counter(key, window), reset + 1))
        if used > self.limit:
            raise RateLimited(
                f"The limit is {self.limit} {self.description} in {self.window_seconds} seconds. "
                f"Try again in {reset} seconds.",
                message=_wait(reset),
                limit=self.name,
                retry_after_seconds=reset,
            )
        return Allowance(self.limit, self.limit - used, reset)

    def forgive(self, key: str) -> None:
        if settings.RATE_LIMITS:
            window = int(seconds_now()) // self.window_seconds
            with_counters(lambda store: store.clear(self._counter(key, window)))

    def _counter(self, key: str, window: int) -> str:
        # Keys may hold what a user typed as a name, which is sometimes a password.
        return f"{self.name}/{window}/{hashlib.blake2s(key.encode(), digest_size=12).hexdigest()}"


def _wait(seconds: int) -> Words:
    if seconds <= 90:
        return counted_words(
            "That was too many tries. Try again in %(count)s second.",
            "That was too many tries. Try again in %(count)s seconds.",
            seconds,
        )
    return counted_words(
        "That was too many tries. Try again in %(count)s minute.",
        "That was too many tries. Try again in %(count)s minutes.",
        ceil(seconds / 60),
    )


class CapReached(Problem):
    """You have as many of these as one user may have at once. End one first."""

    status, code = 429, "cap_reached"


@dataclass(frozen=True)
class Cap:
    """So many at once. `message` tells a player who has reached it what to do."""

    name: str
    limit: int
    description: str
    message: Words | None = None

    def __post_init__(self) -> None:
        CAPS[self.name] = self

    def admit(self, already: int) -> None:
        if settings.RATE_LIMITS and already >= self.limit:
            raise CapReached(
                f"The limit is {self.limit} {self.description} at once. End one first.",
                message=self.message,
                limit=self.name,
                retry_after_seconds=10,
            )


REQUESTS = Budget("requests", 1200, 60, "requests by one user, apart from game commands,")
ANONYMOUS_REQUESTS = Budget(
    "anonymous_requests", 2400, 60, "requests without a token from one address"
)
MOVES = Budget("moves", 1200, 60, "moves and other game commands by one user")
CREATIONS = Budget("creations", 120, 60, "new rooms, games and the like by one user")
FRAMES = Budget("frames", 1500, 60, "frames sent on one socket")

USER_WAITS = Cap(
    "user_waits",
    100,
    "sockets and long polls of one user on one server process",
    words("You have too many pages open. Close one first."),
)
ANONYMOUS_WAITS = Cap(
    "anonymous_waits", 1000, "sockets and long polls without a token from one address"
)


def network_of(address: str) -> str:
    """What limits count by. One IPv6 customer holds a whole /64."""
    if ":" in address:
        with suppress(ValueError):
            parsed = IPv6Address(address)
            return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
