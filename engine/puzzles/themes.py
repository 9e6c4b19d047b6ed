"""Names what a puzzle's solution does."""

from dataclasses import replace
from itertools import accumulate

from engine.position import Position
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.tactics import gains, kills_on_offer
from engine.side import GOAT, TIGER

THEMES = (
    "double_threat",
    "trap",
    "sacrifice",
    "waiting_move",
    "declined_kill",
    "escape",
    "defence",
    "finish",
    "placement",
    "sliding",
)


def themes_of(puzzle: Puzzle) -> tuple[str, ...]:
    start, side = puzzle.position, puzzle.position.turn
    line = list(accumulate(puzzle.solution, Position.play, initial=start))
    turns = list(zip(line[::2], line[1::2], strict=True))
    found = {
        "double_threat": side is TIGER and any(_threatens_twice(*turn) for turn in turns),
        "trap": side is GOAT and gains(GOAT, start, line[-1]),
        "sacrifice": side is GOAT and any(_sacrifices(*turn) for turn in turns),
        "waiting_move": any(_waits(*turn) for turn in turns),
        "declined_kill": side is TIGER and _declines_a_kill(*turns[0]),
        "escape": side is TIGER and puzzle.goal == "draw",
        "defence": side is GOAT and puzzle.goal == "draw",
        "finish": line[-1].result is not None,
        "placement": start.goats_in_shed > 0,
        "sliding": start.goats_in_shed == 0,
    }
    return tuple(theme for theme in THEMES if found[theme])


def _threatens_twice(before: Position, after: Position) -> bool:
    is_quiet = after.goats_killed == before.goats_killed
    return is_quiet and len(kills_on_offer(after)) > 1 and _must_give_a_kill(after)


def _sacrifices(before: Position, after: Position) -> bool:
    return bool(kills_on_offer(after)) and not _must_give_a_kill(before)


def _declines_a_kill(before: Position, after: Position) -> bool:
    return bool(kills_on_offer(before)) and after.goats_killed == before.goats_killed


def _waits(before: Position, after: Position) -> bool:
    """The move threatens nothing, and the opponent suffers only from having to move."""
    if after.result or after.goats_killed > before.goats_killed or kills_on_offer(after):
        return False
    if before.turn is TIGER:
        return _must_give_a_kill(after)
    replies = map(after.after, after.legal_moves())
    return (
        not before.goats_in_shed and not _can_trap_all(after) and all(map(_can_trap_all, replies))
    )


def _must_give_a_kill(position: Position) -> bool:
    return all(kills_on_offer(position.after(move)) for move in position.legal_moves())


def _can_trap_all(position: Position) -> bool:
    """As if it were the goats' turn."""
    position = replace(position, turn=GOAT)
    return any(position.after(move).result for move in position.legal_moves())
