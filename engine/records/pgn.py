"""Writes our own record."""

from collections.abc import Iterable, Iterator

from engine.records.comments import write_comment
from engine.records.record import Record, score
from engine.records.ruleset_tags import write_ruleset_tags
from engine.records.tags import STRUCTURAL, VERSION, canonical_name, write_tag
from engine.side import GOAT, TIGER

_WIDTH = 79


def write_pgn(record: Record) -> str:
    tags = {"RecordVersion": str(VERSION)}
    tags |= {
        name: value for name, value in record.tags.items() if canonical_name(name) not in STRUCTURAL
    }
    tags |= write_ruleset_tags(record.start.ruleset)
    if record.has_custom_start:
        tags["Position"] = str(record.start)
    tags["Result"] = score(record.ending)
    if record.ending:
        tags["Termination"] = record.ending.reason
    lines = [*(write_tag(name, value) for name, value in tags.items()), "", *_wrap(_words(record))]
    return "\n".join(lines) + "\n"


def _words(record: Record) -> Iterator[str]:
    """A number covers the goats' turn, however many goats it places, and the tigers' reply."""
    yield from write_comment(record.comment)
    number, previous = 0, None
    for ply, position in zip(record.plies, record.positions(), strict=False):
        if previous is None or (previous, position.turn) == (TIGER, GOAT):
            number += 1
            yield f"{number}{'.' if position.turn is GOAT else '...'} {ply.move}"
        else:
            yield str(ply.move)
        yield from write_comment(ply.comment, ply.clock_ms)
        previous = position.turn
    yield score(record.ending)


def _wrap(words: Iterable[str]) -> Iterator[str]:
    line = ""
    for word in words:
        if line and len(line) + 1 + len(word) > _WIDTH:
            yield line
            line = word
        else:
            line = f"{line} {word}" if line else word
    yield line
