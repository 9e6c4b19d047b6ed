"""The five grades of a move."""

from enum import StrEnum


class Judgement(StrEnum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_fault(self) -> bool:
        return self not in (Judgement.BEST, Judgement.GOOD)
