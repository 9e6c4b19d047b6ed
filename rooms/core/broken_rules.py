"""The engine's refusals of moves and positions, as a player is told them."""

from engine import IllegalMove, ImpossiblePosition
from engine.impossible import FAULTS
from engine.refusals import RULES
from rooms.core.problems import BreaksRule, PositionImpossible
from rooms.core.words import Words, words

# The engine's own sentences for these name the result by its code.
_GAME_OVER = ("game_over_", "already_over_")
PLAIN_RULES = {rule: text for rule, text in RULES.items() if not rule.startswith(_GAME_OVER)}


def broken_rule(error: IllegalMove) -> Words:
    if error.rule in PLAIN_RULES:
        return Words(PLAIN_RULES[error.rule], error.params)
    return words("The game is over.") if error.rule in RULES else BreaksRule.plainly


def impossible_position(error: ImpossiblePosition) -> PositionImpossible:
    errors = {"position": [str(error)]}
    if not error.rule:
        return PositionImpossible(str(error), errors=errors)
    why = Words(FAULTS[error.rule], error.params)
    return PositionImpossible(
        str(error), message=why, errors=errors, rule=error.rule, params=error.params
    )
