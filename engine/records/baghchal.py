"""The notation of the `baghchal` package: `B3B/5/5/5/B3B G 0` and `1. G33 B1122`."""

import re
from collections import Counter
from collections.abc import Iterable

from engine.catalogue import BAGH_CHAL
from engine.errors import ImpossiblePosition, InvalidMove, InvalidPosition
from engine.move import Move
from engine.notation import parse_position
from engine.position import Position, StackSizes
from engine.records.errors import InexpressibleGame
from engine.records.foreign import require_bagh_chal
from engine.records.record import ABORTED, Record, score
from engine.refusals import refusal
from engine.side import GOAT, TIGER, Side

_POSITION = re.compile(r"([BG1-9/]+) ([BG]) ([0-9]{1,5})")
_MOVE = re.compile(r"([BG])X?([1-5]{2})?([1-5]{2})")
_COLUMNS = "abcde"


def read_baghchal_position(text: str) -> Position:
    """Raises `InvalidPosition`, or its subclass `ImpossiblePosition`."""
    match = _POSITION.fullmatch(" ".join(text.upper().split()))
    if match is None:
        raise InvalidPosition(
            "A baghchal position has three parts: rows, side to move and goat moves made, "
            "as in 'B3B/5/5/5/B3B G 0'."
        )
    rows, side, goat_moves = match.groups()
    placed, on_board = min(int(goat_moves), BAGH_CHAL.goats), rows.count("G")
    if on_board > placed:
        raise ImpossiblePosition(f"{on_board} goats are on the board, but {placed} were placed.")
    ours = f"{rows} {side} {BAGH_CHAL.goats - placed} {placed - on_board}".replace("B", "T")
    return parse_position(ours, BAGH_CHAL)


def write_baghchal_position(position: Position, goat_moves: int | None = None) -> str:
    """`goat_moves` is by default the number of goats placed. Raises `InexpressibleGame`."""
    require_bagh_chal(position.ruleset, "baghchal")
    if goat_moves is None:
        goat_moves = BAGH_CHAL.goats - position.goats_in_shed
    rows = str(position).split()[0].replace("T", "B")
    return f"{rows} {_letter(position.turn)} {goat_moves}"


def read_baghchal_move(text: str, position: Position) -> Move:
    match = _MOVE.fullmatch(text.upper())
    if match is None:
        raise InvalidMove(
            "A baghchal move gives each point as its row and column, from 1 to 5, "
            "as in G33, B1122 or Bx2242."
        )
    side = GOAT if match[1] == "G" else TIGER
    if side is not position.turn:
        raise refusal(f"written_for_{side}")
    points = [_COLUMNS[int(digits[1]) - 1] + digits[0] for digits in match.groups()[1:] if digits]
    return position.parse_move("".join(points))


def write_baghchal_move(move: Move, side: Side) -> str:
    points = [point for point in (move.origin, move.target) if point]
    digits = "".join(f"{row}{_COLUMNS.index(column) + 1}" for column, row in map(tuple, points))
    return f"{_letter(side)}{'x' if move.killed else ''}{digits}"


def write_baghchal(record: Record) -> str:
    require_bagh_chal(record.start.ruleset, "baghchal")
    if record.has_custom_start:
        if record.plies:
            raise InexpressibleGame(
                "A baghchal record always starts from the opening position, and this game does "
                "not. Use the pgn or the obx format."
            )
        return write_baghchal_position(record.start) + "\n"

    ending = record.ending if record.ending and record.ending.reason != ABORTED else None
    drawn_at = baghchal_draw_ply(record.positions())
    is_draw = ending is not None and ending.winner is None
    if drawn_at is not None and (drawn_at < len(record.plies) or not is_draw):
        raise InexpressibleGame(
            "baghchal counts repetitions without the side to move, so it would call this game "
            f"a draw at ply {drawn_at}. Use the pgn or the obx format."
        )
    if not record.plies and ending is None:
        return write_baghchal_position(record.start) + "\n"
    words = [
        f"{index // 2 + 1}. {write_baghchal_move(move, GOAT)}"
        if index % 2 == 0
        else write_baghchal_move(move, TIGER)
        for index, move in enumerate(record.moves)
    ]
    if not words:
        words.append(write_baghchal_position(record.start))
    return " ".join(words) + (f" # {score(ending)}\n" if ending else "\n")


def baghchal_draw_ply(positions: Iterable[Position]) -> int | None:
    """The ply at which a board, whoever is to move, stands a third time with the shed empty."""
    seen: Counter[tuple[int, int, StackSizes]] = Counter()
    for ply, position in enumerate(positions):
        if not position.goats_in_shed and not position.chain:
            board = position.tigers, position.goats, position.stack_sizes
            seen[board] += 1
            if seen[board] == 3 and position.result is None:
                return ply
    return None


def _letter(side: Side) -> str:
    return "G" if side is GOAT else "B"
