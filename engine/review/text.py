"""A review as a person reads it in a terminal."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator

from engine.move import Move
from engine.records import Record
from engine.records.record import ABORTED, UNKNOWN
from engine.review.judging import Judgement
from engine.review.report import MoveReview, Review
from engine.side import Side

_WIDTH = 100
_INDENT = " " * 31


def review_text(record: Record, review: Review) -> str:
    return "\n".join(
        [*_heading(record, review), "", *_moves(review), "", *_summary(record, review)]
    )


def _heading(record: Record, review: Review) -> Iterator[str]:
    goat, tiger = (record.tags.get(tag) or "?" for tag in ("Goat", "Tiger"))
    yield f"{goat} (goats) against {tiger} (tigers), {record.start.ruleset.id}: {_result(record)}."
    if review.exact:
        yield "Exact: every outcome comes from the solution."
    else:
        yield "By search, not exact: no solution of this ruleset is in the data folder."


def _result(record: Record) -> str:
    ending = record.ending
    if ending is None or ending.reason == ABORTED:
        return "aborted" if ending else "unfinished"
    result = f"{ending.winner}s won" if ending.winner else "a draw"
    return result if ending.reason == UNKNOWN else f"{result} ({ending.reason.replace('_', ' ')})"


def _moves(review: Review) -> Iterator[str]:
    yield f"{'ply':>4}  {'side':<6}{'move':<7}{'judgement':<12}comment"
    for move in review.moves:
        start = f"{move.ply:>4}  {move.side:<6}{move.move!s:<7}{move.judgement:<12}"
        yield textwrap.fill(move.comment, _WIDTH, initial_indent=start, subsequent_indent=_INDENT)
        if move.judgement.is_fault:
            yield f"{_INDENT}Played: {_line(move.line)}"
            yield f"{_INDENT}Better: {_line(move.best_line)}"


def _summary(record: Record, review: Review) -> Iterator[str]:
    for side in Side:
        counts = Counter(move.judgement for move in review.moves if move.side is side)
        tally = ", ".join(f"{judgement} {counts[judgement]}" for judgement in Judgement)
        percent = review.accuracy[side]
        accuracy = "-" if percent is None else f"{percent}%"
        yield f"{side.capitalize()}s: accuracy {accuracy} ({tally})"
    if review.deciding_ply is None:
        yield "No single move decided the game."
    else:
        yield from _deciding_move(record, review.moves[review.deciding_ply - 1])


def _deciding_move(record: Record, move: MoveReview) -> Iterator[str]:
    yield f"The game was decided at ply {move.ply}, from this position (a1 is top left):\n"
    yield textwrap.indent(record.positions()[move.ply - 1].diagram(), "    ") + "\n"
    yield textwrap.fill(move.comment, _WIDTH)


def _line(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))
