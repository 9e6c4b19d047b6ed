"""The regional games, as the Ludii game library describes them. None may ever change."""

from engine.board import SQUARE, Board
from engine.ruleset import Ruleset

_LONG_DIAGONALS = {("a1", "b2", "c3", "d4", "e5"), ("e1", "d2", "c3", "b4", "a5")}

SHER_BAKAR = Ruleset(
    id="sher-bakar",
    name="Sher Bakar",
    board=SQUARE,
    tigers=("c1", "c5"),
    goats=19,
    kills_to_win=19,
    start_goats={"b2": 4, "d2": 5, "b4": 5, "d4": 5},
    restack_points=frozenset({"b2", "d2", "b4", "d4"}),
    chains=True,
)
BAGH_BONDI = Ruleset(
    id="bagh-bondi",
    name="Bagh Bondi",
    board=Board(SQUARE.points, tuple(line for line in SQUARE.lines if line not in _LONG_DIAGONALS)),
    tigers=("c1", "c5"),
    goats=20,
    kills_to_win=20,
    start_goats={"b2": 5, "d2": 5, "b4": 5, "d4": 5},
    chains=True,
)
BAGHA_CHHELI = Ruleset(
    id="bagha-chheli",
    name="Bagha Chheli",
    board=SQUARE,
    tigers=("a1", "e1", "b4", "d4"),
    goats=20,
    opening_goats=4,
    kills_to_win=20,
)
HULI_MANE = Ruleset(
    id="huli-mane",
    name="Huli Mane",
    board=Board.from_rows(
        rows=[[(0.5, 0)], *([(0.5 - y / 2, y), (0.5, y), (0.5 + y / 2, y)] for y in (0.4, 0.7, 1))],
        lines=["a2 b2 c2", "a3 b3 c3", "a4 b4 c4", "a1 a2 a3 a4", "a1 b2 b3 b4", "a1 c2 c3 c4"],
    ),
    tigers=("a1",),
    goats=5,
    kills_to_win=2,
)

REGIONAL_RULESETS = (SHER_BAKAR, BAGH_BONDI, BAGHA_CHHELI, HULI_MANE)
