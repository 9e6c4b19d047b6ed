"""Tells a player who sets up a position why no game can have it."""

from collections.abc import Mapping

from engine.sentences import Sentence, gettext_noop, ngettext_noop

__all__ = ["FAULTS"]

# By `ImpossiblePosition.rule`. Clients know these codes and their parameters, so none may change.
FAULTS: Mapping[str, Sentence] = {
    "tiger_count": ngettext_noop(
        "The board needs exactly %(count)s tiger.", "The board needs exactly %(count)s tigers."
    ),
    "goat_count": gettext_noop(
        "Goats on the board, in the shed and killed must add up to %(goats)s, not %(found)s."
    ),
    "shed_too_full": ngettext_noop(
        "The shed holds at most %(count)s goat.", "The shed holds at most %(count)s goats."
    ),
    "no_stack_here": gettext_noop("No stack can stand on %(point)s."),
    "too_many_kills": ngettext_noop(
        "The game ends after %(count)s kill.", "The game ends after %(count)s kills."
    ),
    "tigers_move_after_winning": gettext_noop(
        "Tigers can't be to move after the kill that ends the game."
    ),
    "opening_unfinished": gettext_noop(
        "Tigers neither move nor kill before goat number %(number)s is placed."
    ),
}
