"""A player as the pairing sees them, and the side that each is due."""

from dataclasses import dataclass

# The id of the opponent who stands for a bye.
NOBODY = 0

# The goats' player and the tigers'. In a bye, the tigers' is NOBODY.
Pair = tuple[int, int]


@dataclass(frozen=True)
class Contender:
    id: int
    points: float = 0
    rating: float = 0
    # Games as the goats, less games as the tigers.
    side_balance: int = 0
    # Of the last two games, as "gt" for the goats and then the tigers.
    last_sides: str = ""
    # Whom they may not meet again. It holds NOBODY after a bye.
    met: frozenset[int] = frozenset()
    blocks: frozenset[int] = frozenset()
    waited_seconds: int = 0

    @property
    def must_change_side(self) -> bool:
        """As in chess: no side three times running, or three times more often than the other."""
        return abs(self.side_balance) >= 2 or self.last_sides in ("gg", "tt")

    @property
    def claim_to_goats(self) -> int:
        """Negative for a claim to the tigers."""
        claim = -2 * self.side_balance + {"t": 1, "g": -1, "": 0}[self.last_sides[-1:]]
        return claim * (10 if self.must_change_side else 1)


def ranked(contenders: list[Contender]) -> list[Contender]:
    return sorted(contenders, key=lambda each: (-each.points, -each.rating, each.id))


def have_met(one: Contender, other: Contender) -> bool:
    return other.id in one.met or one.id in other.met


def blocked(one: Contender, other: Contender) -> bool:
    return other.id in one.blocks or one.id in other.blocks


def want_one_side(one: Contender, other: Contender) -> bool:
    return one.claim_to_goats * other.claim_to_goats > 0


def seated(higher: Contender, lower: Contender, board: int) -> Pair:
    """The stronger claim wins, then the higher player's. Without any, the boards alternate."""
    lead = (higher.claim_to_goats - lower.claim_to_goats) or higher.claim_to_goats
    has_goats = lead > 0 if lead else board % 2 == 0
    return (higher.id, lower.id) if has_goats else (lower.id, higher.id)
