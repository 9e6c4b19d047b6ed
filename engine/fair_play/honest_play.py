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
        kept_by_solution=(0.944, 0.712, 0.635, 0.575, 0.3, 0.533),
        kept_by_search=(0.881, 0.54, 0.41, 0.3, 0.3, 0.3),
        sharpness=0.11,
    ),
    3: Habits(
        kept_by_solution=(0.968, 0.852, 0.635, 0.575, 0.373, 0.533),
        kept_by_search=(0.983, 0.822, 0.536, 0.4, 0.3, 0.3),
        sharpness=0.311,
    ),
    4: Habits(
        kept_by_solution=(0.982, 0.86, 0.703, 0.575, 0.392, 0.533),
        kept_by_search=(0.989, 0.942, 0.767, 0.4, 0.4, 0.3),
        sharpness=0.311,
    ),
    5: Habits(
        kept_by_solution=(0.994, 0.906, 0.837, 0.715, 0.392, 0.533),
        kept_by_search=(0.997, 0.985, 0.841, 0.48, 0.4, 0.3),
        sharpness=0.311,
    ),
    6: Habits(
        kept_by_solution=(0.999, 0.983, 0.967, 0.905, 0.595, 0.533),
        kept_by_search=(0.999, 0.985, 0.98, 0.896, 0.7, 0.3),
        sharpness=0.311,
    ),
    7: Habits(
        kept_by_solution=(0.999, 0.995, 0.967, 0.905, 0.595, 0.533),
        kept_by_search=(0.999, 0.999, 0.996, 0.948, 0.7, 0.3),
        sharpness=0.311,
    ),
}
