"""Reads the games in a text, each in whichever format it is written."""

from collections.abc import Iterator, Sequence

from engine.catalogue import AADU_PULI, BAGH_BAKRI, BAGH_CHAL
from engine.records.decoding import decode_text, plain_lines
from engine.records.errors import InvalidRecord
from engine.records.formats import Format
from engine.records.game_reader import GameReader
from engine.records.header import Header
from engine.records.record import Record
from engine.records.scanning import Scanner
from engine.records.tokens import Kind, Token, position_format
from engine.ruleset import Ruleset

_ABOVE_THE_MOVES = (Kind.TAG, Kind.TITLE, Kind.LABEL, Kind.COMMENT)
_GAME = (Kind.MOVE, Kind.POSITION)
_NO_GAME = (
    "There is no game here. Give moves, as in '1. c3 a1-b2', '1. G33 B1122' or 'mC3 mA1B2', "
    "or a position."
)


def read_records(text: str | bytes, ruleset: Ruleset | None = None) -> Iterator[Record]:
    """Each game in the text, replayed. Raises `InvalidRecord`, also if there is none.

    A game that names no ruleset is played under `ruleset` or, without that, under the first
    of bagh-bakri, bagh-chal and aadu-puli that allows its moves.
    """
    tokens = Scanner(plain_lines(decode_text(text) if isinstance(text, bytes) else text))
    opening, found, strays = tokens.get(0), False, 0
    while tokens.get(0):
        header, comments, first = _read_header(tokens)
        if not tokens.get(first) and not header.values:
            break
        record, end = _read_game(tokens, first, header, comments, ruleset)
        body = tokens.take(end)[first:]
        if header.values or any(token.kind in _GAME for token in body):
            found, strays = True, 0
            tokens.allow_for_game(len(record.plies))
            yield record
        # One result without moves may be a repeat of the last, or part of a title.
        elif (strays := strays + 1) > 1:
            raise InvalidRecord(_NO_GAME, body[0].line if body else None)
    if not found:
        raise InvalidRecord(_NO_GAME, opening.line if opening else None)


def _read_header(tokens: Scanner) -> tuple[Header, list[Token], int]:
    header, comments, index = Header(), [], 0
    while (token := tokens.get(index)) and token.kind in _ABOVE_THE_MOVES:
        if token.kind is Kind.TAG:
            if token.after_blank_line and header.has(token.name):
                break
            header.add(token)
        elif token.kind is Kind.COMMENT:
            comments.append(token)
        index += 1
    return header, comments, index


def _read_game(
    tokens: Scanner,
    index: int,
    header: Header,
    comments: Sequence[Token],
    default: Ruleset | None,
) -> tuple[Record, int]:
    if named := header.ruleset():
        candidates = [named]
    elif _format(tokens, index, header) is not Format.PGN:
        candidates = [BAGH_CHAL]
    else:
        candidates = [default] if default else [BAGH_BAKRI, BAGH_CHAL, AADU_PULI]

    failures = []
    for ruleset in candidates:
        reader = GameReader(tokens, index, header, ruleset)
        try:
            return reader.read(comments), reader.index
        except InvalidRecord as error:
            failures.append((reader.index, error))
    # The ruleset under which most of the game made sense is the one that was meant.
    raise max(failures, key=lambda failure: failure[0])[1]


def _format(tokens: Scanner, index: int, header: Header) -> Format:
    if "Position" in header.values:
        return position_format(header.values["Position"])
    for token in map(tokens.get, range(index, index + 3)):
        if token and token.kind in _GAME:
            return token.format
    return Format.PGN
