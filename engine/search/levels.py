"""The opponent's strengths. Importing this does not load Numba."""

from dataclasses import dataclass

from engine.errors import EngineError


@dataclass(frozen=True, slots=True)
class Level:
    """How far a level looks, and how much it may misjudge a move (in a score's units).

    A level without `nodes` is bounded by time, and plays from a solution if it has one.
    """

    ai_level: int
    name: str
    description: str
    depth: int
    nodes: int | None
    noise: int

    @property
    def uses_solution(self) -> bool:
        return self.nodes is None


LEVELS = (
    Level(1, "Beginner", "Sees a kill when there is one, but plans nothing.", 1, 200, 320),
    Level(2, "Novice", "Guards its goats, but walks into double attacks.", 1, 200, 100),
    Level(3, "Casual", "Looks a move or two ahead.", 3, 1_000, 80),
    Level(4, "Club player", "Sets simple traps, and sees most of yours.", 4, 4_000, 40),
    Level(5, "Strong", "Punishes loose play.", 6, 15_000, 20),
    Level(6, "Expert", "Sees long combinations, and seldom errs.", 62, 80_000, 10),
    Level(7, "Master", "Very hard to beat.", 62, 800_000, 4),
    Level(
        8, "Champion", "Never errs where the game is solved; elsewhere thinks longest.", 62, None, 2
    ),
)


def get_level(ai_level: int) -> Level:
    for level in LEVELS:
        if level.ai_level == ai_level:
            return level
    raise EngineError(f"ai_level must be from 1 to {len(LEVELS)}.")
