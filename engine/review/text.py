"""A review as a person reads it in a terminal."""

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator

from engine.move import Move
from engine.records import Record
from engine.records.record import ABORTED, UNKNOWN
from engine.result import Outcome
from engine.review.judgement import Judgement
from engine.review.report import MoveReview, NoDecidingMove, Review
from engine.side import Side

_WIDTH = 100
_INDENT = " " * 32
_UNDECIDED = {
    NoDecidingMove.NO_BLUNDER: "neither side blundered",
    NoDecidingMove.WON_FROM_START: "it was won from its first position",
    NoDecidingMove.ENDED_EARLY: "it ended before it was lost on the board",
    NoDecidingMove.GRADUAL: "it was lost little by little",
}


def review_text(record: Record, review: Review) -> str:
    return "\n".join(
        [*_heading(record, review), "", *_moves(review), "", *_summary(record, review)]
    )


def _heading(record: Record, review: Review) -> Iterator[str]:
    goat, tiger = (record.tags.get(tag) or "?" for tag in ("Goat", "Tiger"))
    yield f"{goat} (goats) against {tiger} (tigers), {record.start.ruleset.id}: {_result(record)}."
    if review.exact:
        yield "Exact: every outcome comes from the solution. A judgement with ~ is an estimate."
    else:
        yield "By search, not exact: no solution of this ruleset is in the data folder."


def _result(record: Record) -> str:
    ending = record.ending
    if ending is None or ending.reason == ABORTED:
        return "aborted" if ending else "unfinished"
    result = f"{ending.winner}s won" if ending.winner else "a draw"
    return result if ending.reason == UNKNOWN else f"{result} ({ending.reason.replace('_', ' ')})"


def _moves(review: Review) -> Iterator[str]:
    yield f"{'ply':>4}  {'side':<6}{'move':<7}{'judgement':<13}comment"
    for move in review.moves:
        judgement = f"{move.judgement}{' ~' if review.exact and not move.exact else ''}"
        start = f"{move.ply:>4}  {move.side:<6}{move.move!s:<7}{judgement:<13}"
        yield textwrap.fill(move.comment, _WIDTH, initial_indent=start, subsequent_indent=_INDENT)
        if move.judgement.is_fault:
            yield _line("Played", move.line, move.outcome_after, move.plies)
            yield _line("Better", move.best_line, move.outcome_before, move.best_plies)


def _summary(record: Record, review: Review) -> Iterator[str]:
    for side in Side:
        counts = Counter(move.judgement for move in review.moves if move.side is side)
        tally = ", ".join(f"{judgement} {counts[judgement]}" for judgement in Judgement)
        percent = review.accuracy[side]
        accuracy = "-" if percent is None else f"{percent}%"
        yield f"{side.capitalize()}s: accuracy {accuracy} ({tally})"
    if review.no_deciding_move:
        yield f"No single move decided the game: {_UNDECIDED[review.no_deciding_move]}."
    elif review.deciding_ply:
        yield from _deciding_move(record, review.moves[review.deciding_ply - 1])


def _deciding_move(record: Record, move: MoveReview) -> Iterator[str]:
    yield f"The game was decided at ply {move.ply}, from this position (a1 is top left):\n"
    yield textwrap.indent(record.positions()[move.ply - 1].diagram(), "    ") + "\n"
    yield textwrap.fill(move.comment, _WIDTH)


def _line(label: str, moves: Iterable[Move], outcome: Outcome, plies: int | None) -> str:
    end = f" ({outcome}s win in {plies})" if plies else ""
    return f"{_INDENT}{label}: {' '.join(map(str, moves))}{end}"
