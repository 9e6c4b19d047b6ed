"""Tigers and Goats: boards, rules and notation.

The names in `__all__` are public and keep working from release to release.
"""

from engine.board import SQUARE, TRIANGLE, Board, Point
from engine.catalogue import AADU_PULI, BAGH_BAKRI, BAGH_CHAL, RULESETS, get_ruleset
from engine.errors import (
    EngineError,
    IllegalMove,
    ImpossiblePosition,
    InvalidMove,
    InvalidPosition,
    InvalidRuleset,
    UnknownRuleset,
)
from engine.game import Game
from engine.move import STOP, Move
from engine.notation import parse_position
from engine.perft import perft
from engine.position import Position
from engine.regional_rulesets import BAGH_BONDI, BAGHA_CHHELI, HULI_MANE, SHER_BAKAR
from engine.result import Reason, Result
from engine.ruleset import Ruleset
from engine.side import GOAT, TIGER, Side

__all__ = [
    "AADU_PULI",
    "BAGHA_CHHELI",
    "BAGH_BAKRI",
    "BAGH_BONDI",
    "BAGH_CHAL",
    "GOAT",
    "HULI_MANE",
    "RULESETS",
    "SHER_BAKAR",
    "SQUARE",
    "STOP",
    "TIGER",
    "TRIANGLE",
    "Board",
    "EngineError",
    "Game",
    "IllegalMove",
    "ImpossiblePosition",
    "InvalidMove",
    "InvalidPosition",
    "InvalidRuleset",
    "Move",
    "Point",
    "Position",
    "Reason",
    "Result",
    "Ruleset",
    "Side",
    "UnknownRuleset",
    "get_ruleset",
    "parse_position",
    "perft",
]
