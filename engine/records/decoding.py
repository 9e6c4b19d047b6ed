"""Turns a saved file into text, whichever editor saved it."""

import re
from contextlib import suppress

import chardet

from engine.records.errors import InvalidRecord

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_LINE_BREAKS = ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029")
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]")


def decode_text(data: bytes) -> str:
    """Reads UTF-8, UTF-16, UTF-32 and Windows-1252. Raises `InvalidRecord`."""
    # All of it is looked at, as the only accent may be in the last game.
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    with suppress(UnicodeDecodeError):
        if found["encoding"]:
            return data.decode(found["encoding"])
    raise InvalidRecord("This is not text, or it is cut short. Save it as plain text, in UTF-8.")


def plain_lines(text: str) -> str:
    """The text with one kind of line break. Refuses what no editor shows as text."""
    # DOS tools end a file with Ctrl-Z.
    text = text.rstrip("\x1a\x00")
    for line_break in _LINE_BREAKS:
        text = text.replace(line_break, "\n")
    if found := NOT_TEXT.search(text):
        raise InvalidRecord(
            f"The character U+{ord(found[0]):04X} is not text. Save the record as plain text.",
            line=text.count("\n", 0, found.start()) + 1,
        )
    return text
