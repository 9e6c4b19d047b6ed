"""Says which rule an illegal move breaks."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from engine.errors import IllegalMove
from engine.move import STOP
from engine.result import Result
from engine.sentences import Sentence, gettext_noop, ngettext_noop
from engine.side import GOAT, TIGER

if TYPE_CHECKING:
    from engine.position import Position

__all__ = ["RULES"]

# By `IllegalMove.rule`. Clients know these codes and their parameters, so none may change.
RULES: Mapping[str, Sentence] = {
    "target_holds_goat": gettext_noop(
        "A piece only goes to an empty point, and %(target)s holds a goat."
    ),
    "target_holds_tiger": gettext_noop(
        "A piece only goes to an empty point, and %(target)s holds a tiger."
    ),
    "tiger_placed": gettext_noop(
        "Tigers are to move, and they are never placed: name two points, as in a1-b2."
    ),
    "shed_empty": gettext_noop(
        "The shed is empty, so a goat must slide: name two points, as in a1-b2."
    ),
    "no_piece": gettext_noop("There is no piece on %(origin)s."),
    "goats_turn": gettext_noop("It is the goats' turn, and %(origin)s holds a tiger."),
    "tigers_turn": gettext_noop("It is the tigers' turn, and %(origin)s holds a goat."),
    "shed_not_empty": ngettext_noop(
        "Goats only slide once the shed is empty: place one of the %(count)s left.",
        "Goats only slide once the shed is empty: place one of the %(count)s left.",
    ),
    "no_passing": gettext_noop("Nobody passes: a piece must leave its point."),
    "no_line": gettext_noop(
        "Pieces only move along lines, and none joins %(origin)s to %(target)s."
    ),
    "goat_too_far": gettext_noop(
        "Goats never jump: they slide one step, and %(target)s is not next to %(origin)s."
    ),
    "tiger_too_far": gettext_noop(
        "A tiger slides one step or jumps one goat, and %(target)s is too far from %(origin)s."
    ),
    "jump_over_tiger": gettext_noop("A tiger only jumps a goat, and %(over)s holds a tiger."),
    "jump_over_nothing": gettext_noop("A tiger only jumps a goat, and %(over)s is empty."),
    "purple_line": gettext_noop(
        "No tiger jumps along a purple line, and %(origin)s to %(target)s is on one."
    ),
    "chain_under_way": gettext_noop("The tiger on %(tiger)s must jump again or stop."),
    "jump_back": gettext_noop("A tiger may not jump straight back over %(over)s."),
    "game_over_goats_killed": gettext_noop("The game is over (goats_killed)."),
    "game_over_tigers_trapped": gettext_noop("The game is over (tigers_trapped)."),
    "game_over_goats_trapped": gettext_noop("The game is over (goats_trapped)."),
    "game_over_repetition": gettext_noop("The game is over (repetition)."),
    "game_over_no_progress": gettext_noop("The game is over (no_progress)."),
    # Only a move in a record can break these.
    "written_for_tiger": gettext_noop("It is the goats' turn, and this is a tiger's move."),
    "written_for_goat": gettext_noop("It is the tigers' turn, and this is a goat's move."),
    "kills_another_goat": gettext_noop(
        "This move kills the goat on %(over)s, not one on %(named)s."
    ),
    "kills_no_goat": gettext_noop("This move kills no goat, not one on %(named)s."),
    "record_too_long": ngettext_noop(
        "A record holds at most %(count)s ply.", "A record holds at most %(count)s plies."
    ),
    "already_over_goats_killed": gettext_noop("The game is already over (goats_killed)."),
    "already_over_tigers_trapped": gettext_noop("The game is already over (tigers_trapped)."),
    "already_over_goats_trapped": gettext_noop("The game is already over (goats_trapped)."),
    "already_over_repetition": gettext_noop("The game is already over (repetition)."),
    "already_over_no_progress": gettext_noop("The game is already over (no_progress)."),
}


def refusal(rule: str, **params: str | int) -> IllegalMove:
    return IllegalMove(RULES[rule].say(params), rule=rule, params=params)


def game_over(result: Result) -> IllegalMove:
    return refusal(f"game_over_{result.reason}")


def broken_rule(position: "Position", origin: str | None, target: str) -> IllegalMove:
    """Why the move from origin (None for a placement) to target, known to be illegal, is so."""
    ruleset, pieces, turn = position.ruleset, position.pieces, position.turn
    goats_in_shed = position.goats_in_shed
    if target == STOP.target:
        return refusal("no_passing")
    if jump := position.chain:
        if (origin, target) == (jump.target, jump.origin) and jump.killed in pieces:
            return refusal("jump_back", over=jump.killed)
        return refusal("chain_under_way", tiger=jump.target)
    if origin is None:
        if turn is TIGER:
            return refusal("tiger_placed")
        if not goats_in_shed:
            return refusal("shed_empty")
        return refusal(f"target_holds_{pieces[target]}", target=target)
    if origin not in pieces:
        return refusal("no_piece", origin=origin)
    if pieces[origin] is not turn:
        return refusal(f"{turn}s_turn", origin=origin)
    if turn is GOAT and goats_in_shed:
        return refusal("shed_not_empty", count=goats_in_shed)
    if origin == target:
        return refusal("no_passing")
    may_stack = turn is GOAT and pieces.get(target) is GOAT and target in ruleset.restack_points
    if target in pieces and not may_stack:
        return refusal(f"target_holds_{pieces[target]}", target=target)

    line = next((line for line in ruleset.board.lines if {origin, target} <= set(line)), None)
    if line is None:
        return refusal("no_line", origin=origin, target=target)
    start, end = sorted((line.index(origin), line.index(target)))
    if turn is GOAT or end - start > 2:
        return refusal(f"{turn}_too_far", origin=origin, target=target)
    over = line[start + 1]
    if pieces.get(over) is not GOAT:
        return refusal("jump_over_tiger" if over in pieces else "jump_over_nothing", over=over)
    return refusal("purple_line", origin=origin, target=target)
