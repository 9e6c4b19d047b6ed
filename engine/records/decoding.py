"""Turns a saved file into text, whichever editor saved it."""

import codecs
import re

from engine.records.errors import InvalidRecord

# UTF-32's little-endian mark starts with UTF-16's, so it goes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LINE_BREAK = re.compile("\r\r\n|\r\n|[\r\x85\u2028\u2029]")
NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff]")


def decode_text(data: bytes) -> str:
    """Reads UTF-8, UTF-16, UTF-32 and Windows-1252. Raises `InvalidRecord`."""
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InvalidRecord("This is not text, or it is cut short. Save it as plain text, in UTF-8.")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    # Moves are ASCII, so UTF-16 without a mark has a zero in every other byte of them.
    even, odd = data[0::2].count(0), data[1::2].count(0)
    if even + odd > len(data) // 8:
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return ("utf-8-sig",) if data.startswith(codecs.BOM_UTF8) else ("utf-8", "cp1252")


def plain_lines(text: str) -> str:
    """The text with one kind of line break. Refuses what no editor shows as text."""
    # DOS tools end a file with Ctrl-Z.
    text = _LINE_BREAK.sub("\n", text.rstrip("\x1a\x00"))
    if found := NOT_TEXT.search(text):
        raise InvalidRecord(
            f"The character U+{ord(found[0]):04X} is not text. Save the record as plain text.",
            line=text.count("\n", 0, found.start()) + 1,
        )
    return text
