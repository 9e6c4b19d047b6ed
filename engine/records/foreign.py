"""What `baghchal` and OBX have in common: they know only `bagh-chal`."""

from engine.catalogue import BAGH_CHAL
from engine.records.errors import InexpressibleGame
from engine.ruleset import Ruleset


def require_bagh_chal(ruleset: Ruleset, format_name: str) -> None:
    if ruleset == BAGH_CHAL:
        return
    if ruleset.board != BAGH_CHAL.board:
        difference = "another board"
    elif ruleset.purple:
        difference = "purple lines"
    elif ruleset.opening_goats != BAGH_CHAL.opening_goats:
        difference = f"{ruleset.opening_goats} goats placed before the tigers' first move"
    else:
        difference = "rules of its own"
    raise InexpressibleGame(
        f"The {format_name} format only describes bagh-chal, and {ruleset.id} has {difference}. "
        "Use the pgn format."
    )
