"""Online Baghchal Exchange notation: `TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0 mC3 #g1`."""

import re
from dataclasses import dataclass
from itertools import accumulate

from engine.catalogue import BAGH_CHAL
from engine.errors import ImpossiblePosition, InvalidMove, InvalidPosition, quote
from engine.move import Move
from engine.notation import parse_position
from engine.position import Position
from engine.records.foreign import require_bagh_chal
from engine.records.record import Record
from engine.refusals import refusal
from engine.side import GOAT

_ROWS = re.compile(r"[tgx]{5}(?:/[tgx]{5}){4}")
_MOVE = re.compile(r"m([a-e][1-5])?([a-e][1-5])(?:\(([a-e][1-5])\))?")
_FIELDS = re.compile(
    r"(?P<turn>[gt])(?: @(?P<shed>[0-9]{1,3}))? c(?P<killed>[0-9]{1,3})"
    r"(?: (?:-|(?P<move>m\S*)))?"
    r"(?: (?:-|#-?|#[gt](?P<number>[0-9]{1,5})|#?(?P<plies>[0-9]{1,5})))?"
)
_EXAMPLE = "TXXXT/XXXXX/XXGXX/XXXXX/TXXXT t @19 c0 mC3 #g1"


@dataclass(frozen=True, slots=True)
class ObxPosition:
    """A position with the move that led to it, and that move's number among its side's moves.

    `str()` writes it. `states_shed` is false for the older form, which has no `@N`.
    """

    position: Position
    last_move: Move | None = None
    move_number: int | None = None
    states_shed: bool = True

    def __post_init__(self) -> None:
        require_bagh_chal(self.position.ruleset, "OBX")

    def __str__(self) -> str:
        position = self.position
        fields = [
            position.diagram().replace(" ", "").replace(".", "X").replace("\n", "/"),
            position.turn[0],
            *([f"@{position.goats_in_shed}"] if self.states_shed else []),
            f"c{position.goats_killed}",
            write_obx_move(self.last_move) if self.last_move else "-",
            f"#{position.turn.opponent[0]}{self.move_number}" if self.move_number else "#",
        ]
        return " ".join(fields)

    def play(self, move: Move | str) -> "ObxPosition":
        """The position after a move in our notation. Raises `InvalidMove` or `IllegalMove`."""
        before, number = self.position, self.move_number
        played = before.parse_move(move)
        if number is None and before.goats_in_shed:
            number = BAGH_CHAL.goats - before.goats_in_shed
        if number is not None and before.turn is GOAT:
            number += 1
        return ObxPosition(before.after(played), played, number, self.states_shed)


def read_obx_position(text: str) -> ObxPosition:
    """Raises `InvalidPosition` if malformed, and its subclass `ImpossiblePosition` if impossible.

    The last move is kept as written: clients differ too much to hold it against the board.
    """
    rows, _, rest = " ".join(text.lower().split()).partition(" ")
    if not _ROWS.fullmatch(rows):
        raise InvalidPosition(
            f"An OBX board is five rows of five letters T, G or X, as in '{_EXAMPLE}'."
        )
    fields = _FIELDS.fullmatch(rest)
    if fields is None:
        raise InvalidPosition(
            "After an OBX board come the side to move, goats in the shed, kills, last move and "
            f"move number, as in '{_EXAMPLE}', not {quote(rest)}."
        )
    try:
        last_move = _named_move(fields["move"]) if fields["move"] else None
    except InvalidMove as error:
        raise InvalidPosition(f"The last move is unreadable. {error}") from None

    killed, on_board = int(fields["killed"]), rows.count("g")
    shed = int(fields["shed"] or BAGH_CHAL.goats - on_board - killed)
    if shed < 0:
        raise ImpossiblePosition(
            f"{on_board} goats on the board and {killed} killed are more than {BAGH_CHAL.goats}."
        )
    ours = f"{rows.replace('x', '1')} {fields['turn']} {shed} {killed}"
    # The first version of OBX numbered plies instead of each side's moves.
    number = int(fields["number"] or (int(fields["plies"] or 0) + 1) // 2) or None
    return ObxPosition(parse_position(ours, BAGH_CHAL), last_move, number, bool(fields["shed"]))


def write_obx_move(move: Move) -> str:
    points = f"{move.origin or ''}{move.target}" + (f"({move.killed})" if move.killed else "")
    return f"m{points.upper()}"


def read_obx_move(text: str, position: Position) -> Move:
    named = _named_move(text.lower())
    move = position.parse_move(named)
    if named.killed and named.killed != move.killed:
        if move.killed:
            raise refusal("kills_another_goat", over=move.killed, named=named.killed)
        raise refusal("kills_no_goat", named=named.killed)
    return move


def write_obx(record: Record) -> str:
    """One position a line, from the start on. OBX has no place for a result."""
    positions = accumulate(record.moves, ObxPosition.play, initial=ObxPosition(record.start))
    return "".join(f"{position}\n" for position in positions)


def _named_move(text: str) -> Move:
    match = _MOVE.fullmatch(text)
    if match is None or (match[3] and not match[1]):
        raise InvalidMove("An OBX move names points from A1 to E5: mC3, mA1B1 or mA1C1(B1).")
    return Move(match[1], match[2], match[3])
