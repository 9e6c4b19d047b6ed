"""The goats and the tigers."""

from enum import StrEnum


class Side(StrEnum):
    GOAT = "goat"
    TIGER = "tiger"

    @property
    def opponent(self) -> "Side":
        return TIGER if self is GOAT else GOAT


GOAT = Side.GOAT
TIGER = Side.TIGER
