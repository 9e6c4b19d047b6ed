from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Progress:
    """What a solve is doing, and roughly what share of the whole, from 0 to 1, is done."""

    stage: str
    done: float
