"""A clock as a value. Time is always passed in."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from engine import GOAT, TIGER, Side
from rooms.core.times import iso

MILLISECOND = timedelta(milliseconds=1)
# The start of each turn is free, for the time that the moves spent on the network.
LAG_ALLOWANCE_MS = 200
# Agreeing to a takeback must not drop a flag.
_KEPT_AFTER_TAKEBACK_MS = 5000
_DAY_MS = 86_400_000


@dataclass(frozen=True)
class TimeControl:
    """Either `initial_seconds` and `increment_seconds`, or `days_per_move`."""

    initial_seconds: int | None = None
    increment_seconds: int | None = None
    days_per_move: int | None = None

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "TimeControl":
        """Reads what `to_data` wrote, or a game's whole clock."""
        return cls(
            data.get("initial_seconds"), data.get("increment_seconds"), data.get("days_per_move")
        )

    def to_data(self) -> dict[str, int]:
        return {name: value for name, value in vars(self).items() if value is not None}

    @property
    def is_correspondence(self) -> bool:
        return self.days_per_move is not None

    @property
    def initial_ms(self) -> int:
        return (self.days_per_move or 0) * _DAY_MS + (self.initial_seconds or 0) * 1000

    def after_turn(self, left_ms: int) -> int:
        if self.is_correspondence:
            return self.initial_ms
        return left_ms + (self.increment_seconds or 0) * 1000


def time_control_of(data: Mapping[str, Any] | None) -> TimeControl | None:
    return TimeControl.from_data(data) if data else None


@dataclass(frozen=True)
class Clock:
    control: TimeControl
    left_ms: Mapping[Side, int]
    as_of: datetime
    running: Side | None = None

    @classmethod
    def new(cls, control: TimeControl, now: datetime) -> "Clock":
        return cls(control, dict.fromkeys(Side, control.initial_ms), now)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Clock":
        return cls(
            TimeControl.from_data(data),
            {GOAT: data["goat_ms"], TIGER: data["tiger_ms"]},
            datetime.fromisoformat(data["as_of"]),
            data["running"] and Side(data["running"]),
        )

    def to_data(self) -> dict[str, Any]:
        return {
            **self.control.to_data(),
            "goat_ms": self.left_ms[GOAT],
            "tiger_ms": self.left_ms[TIGER],
            "as_of": iso(self.as_of),
            "running": self.running and self.running.value,
        }

    @property
    def flag_at(self) -> datetime | None:
        if self.running is None:
            return None
        return self.as_of + (self.left_ms[self.running] + LAG_ALLOWANCE_MS) * MILLISECOND

    def charged(self, now: datetime) -> "Clock":
        """With the running side charged up to now. A `now` from a slower host charges nothing."""
        now = max(now, self.as_of)
        left = dict(self.left_ms)
        if self.running is not None:
            spent = max(0, (now - self.as_of) // MILLISECOND - LAG_ALLOWANCE_MS)
            left[self.running] = max(0, left[self.running] - spent)
        return replace(self, left_ms=left, as_of=now)

    def rewarded(self, side: Side) -> "Clock":
        """With what the side earns for a completed turn."""
        return replace(
            self, left_ms={**self.left_ms, side: self.control.after_turn(self.left_ms[side])}
        )

    def unrewarded(self, side: Side) -> "Clock":
        """Without the increment of a turn that was taken back."""
        left = self.left_ms[side]
        without = left - (self.control.increment_seconds or 0) * 1000
        kept = max(without, min(left, _KEPT_AFTER_TAKEBACK_MS))
        return replace(self, left_ms={**self.left_ms, side: kept})

    def run_for(self, side: Side | None) -> "Clock":
        return replace(self, running=side)

    def skipping(self, start: datetime, end: datetime) -> "Clock":
        """Charged up to `start`, and running again from `end`."""
        return replace(self.charged(start), as_of=end)
