"""How strong levels 1 to 7 are, as ratings. Importing this does not load Numba.

`python -m benchmarks.ai --only house-ratings` plays the games and prints both tables.
"""

from collections.abc import Mapping

__all__ = ["RATINGS", "SCORES"]

Tally = tuple[int, int, int]
"""Games won, drawn and lost."""

RATINGS: Mapping[str, Mapping[int, int]] = {
    "bagh-bakri": {1: 991, 2: 1198, 3: 1500, 4: 1917, 5: 2197, 6: 2520, 7: 2714},
    "bagh-chal": {1: 964, 2: 1184, 3: 1500, 4: 2036, 5: 2312, 6: 2636, 7: 2830},
    "aadu-puli": {1: 980, 2: 1066, 3: 1500, 4: 1782, 5: 1948, 6: 2140, 7: 2335},
}
"""By ruleset id and `ai_level`. They are fitted to `SCORES`, with level 3 at 1500."""

SCORES: Mapping[str, Mapping[tuple[int, int], tuple[Tally, Tally]]] = {
    "bagh-bakri": {
        (2, 1): ((30, 52, 18), (99, 1, 0)),
        (3, 1): ((20, 10, 0), (30, 0, 0)),
        (3, 2): ((54, 37, 9), (100, 0, 0)),
        (4, 2): ((28, 2, 0), (30, 0, 0)),
        (4, 3): ((47, 10, 3), (58, 2, 0)),
        (5, 3): ((14, 1, 0), (15, 0, 0)),
        (5, 4): ((25, 15, 0), (32, 5, 3)),
        (6, 5): ((10, 5, 0), (13, 2, 0)),
        (7, 6): ((1, 3, 0), (3, 1, 0)),
    },
    "bagh-chal": {
        (2, 1): ((42, 45, 13), (91, 8, 1)),
        (3, 1): ((19, 10, 1), (30, 0, 0)),
        (3, 2): ((62, 29, 9), (100, 0, 0)),
        (4, 2): ((28, 2, 0), (30, 0, 0)),
        (4, 3): ((53, 7, 0), (60, 0, 0)),
        (5, 3): ((15, 0, 0), (15, 0, 0)),
        (5, 4): ((30, 10, 0), (24, 15, 1)),
        (6, 5): ((9, 6, 0), (14, 1, 0)),
        (7, 6): ((2, 2, 0), (2, 2, 0)),
    },
    "aadu-puli": {
        (2, 1): ((9, 44, 47), (88, 12, 0)),
        (3, 1): ((22, 8, 0), (30, 0, 0)),
        (3, 2): ((79, 21, 0), (94, 5, 1)),
        (4, 2): ((30, 0, 0), (30, 0, 0)),
        (4, 3): ((57, 3, 0), (27, 31, 2)),
        (5, 3): ((14, 1, 0), (9, 6, 0)),
        (5, 4): ((40, 0, 0), (1, 36, 3)),
        (6, 5): ((15, 0, 0), (0, 15, 0)),
        (7, 6): ((2, 0, 0), (0, 2, 0)),
    },
}
"""By ruleset id and (higher level, lower level): the higher one's tally as goats and as tigers."""
