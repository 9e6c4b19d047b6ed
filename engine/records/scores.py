"""Results as records write them. Goats move first, so `1-0` is their win."""

from engine.records.record import ABORTED, Ending
from engine.side import GOAT, TIGER, Side

UNFINISHED = "*"
DRAW = "1/2-1/2"
WINNERS: dict[str, Side | None] = {"1-0": GOAT, "0-1": TIGER, DRAW: None}


def score(ending: Ending | None) -> str:
    if ending is None or ending.reason == ABORTED:
        return UNFINISHED
    return next(text for text, winner in WINNERS.items() if winner is ending.winner)
