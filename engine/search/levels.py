"""The opponent's strengths. Importing this does not load Numba."""

from dataclasses import dataclass

from engine.errors import EngineError

__all__ = ["ALL_LEVELS", "LEVELS", "Level", "get_level"]


@dataclass(frozen=True, slots=True)
class Level:
    """How well a level plays. Changing one changes the moves that a seed gives.

    `noise` is how far it may misjudge a move, in a score's units. `lapses` is the percentage of
    turns on which it notices nothing but the end of the game. A level without `nodes` is bounded
    by time, and plays from a solution if it has one.
    """

    ai_level: int
    name: str
    description: str
    nodes: int | None
    noise: int
    depth: int = 62
    lapses: int = 0
    kills_only: bool = False

    @property
    def uses_solution(self) -> bool:
        return self.nodes is None


LEVELS = (
    Level(
        1,
        "Beginner",
        "Usually takes a kill and guards a goat, but has no plan.",
        nodes=200,
        noise=100,
        depth=1,
        lapses=30,
        kills_only=True,
    ),
    Level(
        2,
        "Novice",
        "Knows a good position, but misses double attacks.",
        nodes=200,
        noise=300,
        depth=1,
        lapses=8,
    ),
    Level(3, "Casual", "Looks a move or two ahead.", nodes=1_000, noise=150, depth=2),
    Level(4, "Club player", "Sets traps, and sees simple ones.", nodes=3_000, noise=70, depth=4),
    Level(5, "Strong", "Punishes loose play.", nodes=12_000, noise=35, depth=6),
    Level(6, "Expert", "Sees long combinations, and seldom errs.", nodes=60_000, noise=15),
    Level(7, "Master", "Very hard to beat.", nodes=800_000, noise=6),
    Level(
        8,
        "Champion",
        "Never errs where the game is solved, and elsewhere thinks longest.",
        nodes=None,
        noise=3,
    ),
)

PLAYMATE = Level(
    0, "Playmate", "For a first game: seldom kills, and walks into traps.", nodes=0, noise=0
)
"""It doesn't search: see `playmate.py`. It is not in `LEVELS`, whose indexes programs rely on."""

ALL_LEVELS = (PLAYMATE, *LEVELS)


def get_level(ai_level: int) -> Level:
    for level in ALL_LEVELS:
        if level.ai_level == ai_level:
            return level
    raise EngineError(f"ai_level must be from 0 to {len(LEVELS)}.")
