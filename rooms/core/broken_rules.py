"""The engine's refusals of moves, as a player is told them."""

from engine import IllegalMove
from engine.refusals import RULES
from rooms.core.problems import BreaksRule
from rooms.core.words import Words, words

# The engine's own sentences for these name the result by its code.
_GAME_OVER = ("game_over_", "already_over_")
PLAIN_RULES = {rule: text for rule, text in RULES.items() if not rule.startswith(_GAME_OVER)}


def broken_rule(error: IllegalMove) -> Words:
    if error.rule in PLAIN_RULES:
        return Words(PLAIN_RULES[error.rule], error.params)
    return words("The game is over.") if error.rule in RULES else BreaksRule.plainly
