"""How honest AI levels decide. `benchmarks.fair_play` measures and prints the table."""

from typing import NamedTuple


class Habits(NamedTuple):
    # By hardness, the share of decisions in which the outcome is kept.
    kept_by_solution: tuple[float, ...]
    kept_by_search: tuple[float, ...]
    # How often a sharpest move is found, beyond luck.
    sharpness: float


HONEST: dict[int, Habits] = {
    2: Habits(
        kept_by_solution=(0.943, 0.685, 0.506, 0.52, 0.3, 0.533),
        kept_by_search=(0.871, 0.502, 0.41, 0.3, 0.3, 0.3),
        sharpness=0.146,
    ),
    3: Habits(
        kept_by_solution=(0.987, 0.867, 0.506, 0.52, 0.46, 0.533),
        kept_by_search=(0.992, 0.81, 0.603, 0.4, 0.3, 0.3),
        sharpness=0.366,
    ),
    4: Habits(
        kept_by_solution=(0.987, 0.867, 0.653, 0.52, 0.46, 0.533),
        kept_by_search=(0.992, 0.953, 0.739, 0.4, 0.433, 0.3),
        sharpness=0.366,
    ),
    5: Habits(
        kept_by_solution=(0.992, 0.947, 0.82, 0.808, 0.46, 0.533),
        kept_by_search=(0.996, 0.978, 0.837, 0.6, 0.433, 0.3),
        sharpness=0.366,
    ),
    6: Habits(
        kept_by_solution=(0.999, 0.988, 0.955, 0.923, 0.46, 0.533),
        kept_by_search=(0.999, 0.978, 0.977, 0.92, 0.717, 0.3),
        sharpness=0.366,
    ),
    7: Habits(
        kept_by_solution=(0.999, 0.997, 0.955, 0.923, 0.46, 0.533),
        kept_by_search=(0.999, 0.998, 0.995, 0.96, 0.717, 0.3),
        sharpness=0.366,
    ),
}
