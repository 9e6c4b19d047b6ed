from dataclasses import dataclass
from enum import StrEnum

from engine.side import Side


class Reason(StrEnum):
    GOATS_KILLED = "goats_killed"
    TIGERS_TRAPPED = "tigers_trapped"
    GOATS_TRAPPED = "goats_trapped"
    REPETITION = "repetition"
    NO_PROGRESS = "no_progress"


@dataclass(frozen=True, slots=True)
class Result:
    """How the rules ended a game. A draw has no winner."""

    winner: Side | None
    reason: Reason
