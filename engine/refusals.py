"""Says which rule an illegal move breaks."""

from collections.abc import Mapping

from engine.ruleset import Ruleset
from engine.side import GOAT, TIGER, Side


def broken_rule(
    ruleset: Ruleset,
    pieces: Mapping[str, Side],
    turn: Side,
    goats_in_shed: int,
    origin: str | None,
    target: str,
) -> str:
    """Why the move from origin (None for a placement) to target, known to be illegal, is so."""
    taken = f"A piece only goes to an empty point, and {target} holds a {pieces.get(target)}."
    if origin is None:
        if turn is TIGER:
            return "Tigers are to move, and they are never placed: name two points, as in a1-b2."
        if not goats_in_shed:
            return "The shed is empty, so a goat must slide: name two points, as in a1-b2."
        return taken
    if origin not in pieces:
        return f"There is no piece on {origin}."
    if pieces[origin] is not turn:
        return f"It is the {turn}s' turn, and {origin} holds a {pieces[origin]}."
    if turn is GOAT and goats_in_shed:
        return f"Goats only slide once the shed is empty: place one of the {goats_in_shed} left."
    if origin == target:
        return "Nobody passes: a piece must leave its point."
    if target in pieces:
        return taken

    line = next((line for line in ruleset.board.lines if {origin, target} <= set(line)), None)
    if line is None:
        return f"Pieces only move along lines, and none joins {origin} to {target}."
    if turn is GOAT:
        return f"Goats never jump: they slide one step, and {target} is not next to {origin}."
    start, end = sorted((line.index(origin), line.index(target)))
    if end - start > 2:
        return f"A tiger slides one step or jumps one goat, and {target} is too far from {origin}."
    over = line[start + 1]
    if pieces.get(over) is not GOAT:
        found = "holds a tiger" if over in pieces else "is empty"
        return f"A tiger only jumps a goat, and {over} {found}."
    return f"No tiger jumps along a purple line, and {origin} to {target} is on one."
