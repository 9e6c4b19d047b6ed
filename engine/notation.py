"""Reads position notation. `str(position)` writes it."""

import re
from functools import lru_cache

from engine.board import Board, indices
from engine.catalogue import BAGH_BAKRI
from engine.errors import ImpossiblePosition, InvalidPosition, quote
from engine.move import Move
from engine.position import Position, StackSizes, stack_sizes
from engine.ruleset import Ruleset
from engine.side import GOAT, TIGER

_COUNT = re.compile(r"[0-9]{1,3}")
_ROW = re.compile(r"[TG1-9]{1,9}")
_STACK = re.compile(r"\(([2-9]|[1-9][0-9])\)")
_GOATS = re.compile(rf"[Gg]|{_STACK.pattern}")


def parse_position(text: str, ruleset: Ruleset = BAGH_BAKRI) -> Position:
    """Raises `InvalidPosition`, or its subclass `ImpossiblePosition`."""
    parts = text.split()
    jump = parts.pop() if ruleset.chains and len(parts) == 5 else None
    if len(parts) != 4:
        raise InvalidPosition(
            "A position has four parts: rows, side to move, goats in the shed and goats killed, "
            f"as in '{Position.start(ruleset)}'."
        )
    rows, side, shed, killed = parts
    tigers, goats = _read_rows(_STACK.sub("G", rows), ruleset.board)
    stacks = _read_stacks(rows, goats, ruleset.board) if "(" in rows else ()
    turn = {"g": GOAT, "t": TIGER}.get(side.lower())
    if turn is None:
        raise InvalidPosition(f"The side to move is g or t, not {quote(side)}.")
    for name, count in (("goats in the shed", shed), ("goats killed", killed)):
        if not _COUNT.fullmatch(count):
            raise InvalidPosition(f"{quote(count)} is not a number of {name}.")
    position = Position(ruleset, tigers, goats, turn, int(shed), int(killed), stacks)
    check_possible(position)
    return _in_chain(position, jump) if jump else position


def _read_stacks(rows: str, goats: int, board: Board) -> StackSizes:
    sizes = zip(indices(goats), _GOATS.findall(rows), strict=True)
    return stack_sizes({board.names[goat]: int(size or 1) for goat, size in sizes})


def _in_chain(position: Position, text: str) -> Position:
    """The position in which the jump written has just been made, and its tiger may go on."""
    names, pieces = position.ruleset.board.names, position.pieces
    jumps = (
        Move(names[origin], names[landing], names[over])
        for origin, from_origin in enumerate(position.ruleset.jumps)
        for over, landing in from_origin
    )
    jump = next((jump for jump in jumps if str(jump) == text.lower()), None)
    if jump is None:
        raise InvalidPosition(f"A fifth part is the jump just made, and {quote(text)} is none.")
    has_landed = pieces.get(jump.target) is TIGER and jump.origin not in pieces
    if not has_landed or pieces.get(str(jump.killed)) is TIGER or not position.goats_killed:
        raise ImpossiblePosition(f"No tiger can just have jumped {jump}.")
    chained = position.in_chain(jump)
    if chained is None or position.turn is GOAT:
        raise ImpossiblePosition(f"After {jump}, tigers must be to move and able to jump again.")
    return chained


def _read_rows(text: str, board: Board) -> tuple[int, int]:
    rows = text.upper().split("/")
    if len(rows) != len(board.rows):
        raise InvalidPosition(f"This board has {len(board.rows)} rows, not {len(rows)}.")
    tigers = goats = passed = 0
    for number, (row, names) in enumerate(zip(rows, board.rows, strict=True), start=1):
        if not _ROW.fullmatch(row):
            raise InvalidPosition(
                f"Row {number}, {quote(row)}, must be made of T, G and counts of empty points."
            )
        width, row_tigers, row_goats = _read_row(row)
        if width != len(names):
            raise InvalidPosition(
                f"Row {number} of this board has {len(names)} points, not {width}."
            )
        tigers |= row_tigers << passed
        goats |= row_goats << passed
        passed += width
    return tigers, goats


@lru_cache(maxsize=2048)
def _read_row(row: str) -> tuple[int, int, int]:
    """Its width, tigers and goats."""
    points = "".join([mark if mark in "TG" else "." * int(mark) for mark in row])
    tigers = sum(1 << index for index, mark in enumerate(points) if mark == "T")
    goats = sum(1 << index for index, mark in enumerate(points) if mark == "G")
    return len(points), tigers, goats


def check_possible(position: Position) -> Position:
    """Checks counts and turn. The pieces may stand anywhere, so that puzzles can be set up."""
    ruleset, killed, shed = position.ruleset, position.goats_killed, position.goats_in_shed
    tigers, on_board = position.tigers.bit_count(), position.goats_on_board
    if tigers != len(ruleset.tigers):
        raise ImpossiblePosition(
            f"{ruleset.id} has {len(ruleset.tigers)} tigers, not {tigers}.",
            rule="tiger_count",
            params={"count": len(ruleset.tigers)},
        )
    if on_board + shed + killed != ruleset.goats:
        raise ImpossiblePosition(
            f"{ruleset.id} has {ruleset.goats} goats, but {on_board} on the board, {shed} in the "
            f"shed and {killed} killed make {on_board + shed + killed}.",
            rule="goat_count",
            params={"goats": ruleset.goats, "found": on_board + shed + killed},
        )
    if shed > ruleset.shed:
        raise ImpossiblePosition(
            f"In {ruleset.id}, the shed holds at most {ruleset.shed} goats.",
            rule="shed_too_full",
            params={"count": ruleset.shed},
        )
    for point in sorted(position.stacks.keys() - ruleset.stack_points):
        raise ImpossiblePosition(
            f"In {ruleset.id}, no stack can stand on {point}.",
            rule="no_stack_here",
            params={"point": point},
        )
    if killed > ruleset.kills_to_win:
        raise ImpossiblePosition(
            f"The game ends at {ruleset.kills_to_win} kills, not {killed}.",
            rule="too_many_kills",
            params={"count": ruleset.kills_to_win},
        )
    if killed == ruleset.kills_to_win and position.turn is TIGER:
        raise ImpossiblePosition(
            "Tigers can't be to move after the kill that ends the game.",
            rule="tigers_move_after_winning",
        )
    if position.opening_goats_left and (position.turn is TIGER or killed):
        raise ImpossiblePosition(
            f"In {ruleset.id}, tigers neither move nor kill before goat number "
            f"{ruleset.opening_goats} is placed.",
            rule="opening_unfinished",
            params={"number": ruleset.opening_goats},
        )
    return position
