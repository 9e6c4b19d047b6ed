"""Cuts a text into the tags, moves, positions and results of all three formats.

Every pattern is bounded or consumes what it scans, so the time is linear in any text.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from engine.records.errors import InvalidRecord
from engine.records.formats import Format
from engine.records.tags import KNOWN, MAX_VALUE_LENGTH, NAME


class Kind(Enum):
    TAG = auto()
    COMMENT = auto()
    POSITION = auto()
    MOVE = auto()
    NUMBER = auto()
    RESULT = auto()
    WORD = auto()
    TITLE = auto()
    LABEL = auto()


@dataclass(frozen=True, slots=True)
class Token:
    """`text` has plain dashes, x and digits, except in tags and comments. `name` is a tag's."""

    kind: Kind
    text: str
    line: int
    starts_line: bool
    after_blank_line: bool
    format: Format = Format.PGN
    name: str = ""


# Each stands for one character, so that offsets hold in the original text too.
_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63\uff0d\u2192", "-")
    | dict.fromkeys("\u00d7\u2715\u2716\u2a2f", "x")
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\u00ad", " ")
    | {chr(0x966 + digit): str(digit) for digit in range(10)}  # Devanagari
)
_EMAIL_QUOTE = re.compile(r"^(?:>[ ]?)++", re.MULTILINE)
# A substitution holds all its pieces at once, so a long text goes through it in parts.
_SOME_LINES = re.compile(r".{1,65536}[^\n]*\n?", re.DOTALL)
_GAP = r"\s{1,40}+"
_MAYBE_GAP = r"\s{0,40}+"
_END = r"(?![^\s,;|!?#+.{}*\[\"])"
_POINT = "[a-z][0-9]"
_OBX_MOVE = rf"m(?:{_POINT}){{1,2}}(?:[ ]?\({_POINT}\))?"
_ROW = r"(?:[tgbx0-9]|\([0-9]{1,2}\)){1,12}"
_ROWS = rf"(?:(?=[0-9/()]{{0,99}}[tgb]){_ROW}(?:/{_ROW}){{2,9}}|\w{{5}}(?:/\w{{1,9}}){{4}})"
_COUNT = r"[0-9]{1,5}+(?![./-])"
_VALUE = f"{{0,{MAX_VALUE_LENGTH}}}+"
_CURLY_QUOTES = "\u201c\u201d\u201e"
_KNOWN = "|".join(KNOWN)
_PATTERNS = {
    "tag": rf"""\[{_MAYBE_GAP}(?P<name>{NAME}){_MAYBE_GAP}
        (?: "(?P<straight>(?:[^"\\]|\\.){_VALUE})"
          | [{_CURLY_QUOTES}](?P<curly>[^\[{_CURLY_QUOTES}]{_VALUE})[{_CURLY_QUOTES}]
        ){_MAYBE_GAP}\]""",
    "bare_tag": rf"""\[(?P<bare_name>{_KNOWN})[ ]
        (?P<bare>[^\[\]\n"{_CURLY_QUOTES}]{_VALUE})\]""",
    "broken_tag": rf"""\[[ ]?(?:(?:{_KNOWN})\b|{NAME}[ ]["{_CURLY_QUOTES}])""",
    "comment": r"\{(?P<braced>(?:[^\\}]|\\.)*+)\}",
    "broken_comment": r"\{",
    # Spreadsheets put semicolons between moves, so only other words make one start a comment.
    "line_comment": r";(?=[^\n;]{0,80}?(?<![^\W\d])(?!stop\b)[^\W\d]{3})(?P<remark>[^\n]*+)",
    "obx_position": rf"""{_ROWS}{_GAP}[gt](?:{_GAP}@[0-9]{{1,3}})?{_GAP}c[0-9]{{1,3}}
        (?:[ \t]{{1,40}}m\S{{1,12}} | {_GAP}{_OBX_MOVE}(?={_GAP}\#) | {_GAP}-)?
        (?:{_GAP}(?:\#(?![ ]?[01][-/])[gt-]?[0-9]{{0,5}}|-) | [ ]{_COUNT})? {_END}""",
    "position": rf"{_ROWS}{_GAP}[gtb]{_GAP}{_COUNT}(?:{_GAP}{_COUNT})?{_END}",
    "broken_position": rf"{_ROWS}(?!\S)[^\n]{_VALUE}",
    "result": rf"""(?:\#{_MAYBE_GAP})?
        (?P<score>1{_MAYBE_GAP}-{_MAYBE_GAP}0 | 0{_MAYBE_GAP}-{_MAYBE_GAP}1
          | (?:1/2|\u00bd|0\.5){_MAYBE_GAP}-{_MAYBE_GAP}(?:1/2|\u00bd|0\.5) | \*(?!\*)
        ){_END}""",
    "number": r"[0-9]{1,5}(?:[ ]?[.\u2026]|[):])(?:[ ]?[.\u2026]){0,4}(?![0-9])",
    "obx_move": rf"{_OBX_MOVE}{_END}",
    "baghchal_move": rf"[gb]x?(?:[0-9]{{2}}){{1,2}}{_END}",
    "move": rf"(?:{_POINT}(?:(?:{_MAYBE_GAP}(?:--?>?|x){_MAYBE_GAP})?{_POINT})?|stop){_END}",
    # Separators, annotation marks, a JSON list's brackets, and move numbers that have no dot or
    # are OBX's.
    "ignored": rf"""[,;|!?+.\u2026"] | (?:\$[0-9]{{1,3}}|\#[gt][0-9]{{1,5}}|[0-9]{{1,5}}){_END}
        | \# | \[(?=") | (?<=")\]""",
    "word": r"[^\s,;|{]++",
}
_TOKEN = re.compile(
    "|".join(f"(?P<{name}>{pattern})" for name, pattern in _PATTERNS.items()),
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_CHAIN = re.compile(rf" {_POINT}x{_POINT}$")
_MOVE_FORMATS = {"move": Format.PGN, "baghchal_move": Format.BAGHCHAL, "obx_move": Format.OBX}


def read_tokens(text: str, on_word: Callable[[int], None]) -> Iterator[Token]:
    """Takes text whose only line break is the line feed.

    `on_word` is told the last token's line for each piece that is cut, even one that is dropped.
    """
    plain = "".join(_unquoted(lines[0]) for lines in _SOME_LINES.finditer(plain_text(text)))
    line, counted_to, previous_last_line, after_blank_line = 1, 0, 0, False
    previous_end, previous_pattern = 0, None
    for match in _TOKEN.finditer(plain):
        on_word(line)
        line_breaks = plain.count("\n", previous_end, match.start())
        after_blank_line |= line_breaks > 1
        follows = None if line_breaks else previous_pattern
        previous_end, previous_pattern = match.end(), match.lastgroup
        if match.lastgroup == "ignored" and not _is_a_move_without_its_letter(match[0], follows):
            continue
        line += plain.count("\n", counted_to, match.start())
        counted_to = match.start()
        kind, content, format, name = _interpret(match, text, line)
        yield Token(kind, content, line, line > previous_last_line, after_blank_line, format, name)
        previous_last_line, after_blank_line = line + match[0].count("\n"), False


def position_format(text: str) -> Format:
    rows, _, rest = " ".join(text.lower().split()).partition(" ")
    if "x" in rows or "c" in _CHAIN.sub("", rest):
        return Format.OBX
    return Format.BAGHCHAL if "b" in rows else Format.PGN


def plain_text(text: str) -> str:
    """The text with its dashes, multiplication signs and digits made plain."""
    return text.translate(_PLAIN)


def _unquoted(lines: str) -> str:
    return _EMAIL_QUOTE.sub(lambda marks: " " * len(marks[0]), lines)


def _is_a_move_without_its_letter(text: str, follows: str | None) -> bool:
    """`2. 22` or `G22 1312`. Skipped like a move number, it would cut the game short unseen."""
    lengths = {"number": (2, 4), "baghchal_move": (4,)}.get(follows or "", ())
    return len(text) in lengths and set(text) <= set("12345")


def _interpret(match: re.Match[str], original: str, line: int) -> tuple[Kind, str, Format, str]:
    def as_written(*groups: str) -> str:
        start, end = next(match.span(group) for group in groups if match[group] is not None)
        return original[start:end]

    match match.lastgroup:
        case "move" | "baghchal_move" | "obx_move" as pattern:
            return Kind.MOVE, "".join(match[0].split()), _MOVE_FORMATS[pattern], ""
        case "number":
            return Kind.NUMBER, match[0], Format.PGN, ""
        case "comment" | "line_comment":
            return Kind.COMMENT, as_written("braced", "remark"), Format.PGN, ""
        case "tag" | "bare_tag":
            name = match["name"] or match["bare_name"]
            return Kind.TAG, as_written("straight", "curly", "bare"), Format.PGN, name
        case "position" | "obx_position" | "broken_position":
            return Kind.POSITION, match[0], position_format(match[0]), ""
        case "result":
            return Kind.RESULT, match["score"], Format.PGN, ""
        case "broken_tag":
            raise InvalidRecord(
                f'Write a tag like [Goat "Asha"], in at most {MAX_VALUE_LENGTH} characters, '
                'and a quotation mark inside it as \\".',
                line,
            )
        case "broken_comment":
            raise InvalidRecord("The comment that starts here has no closing }.", line)
    return Kind.WORD, match[0], Format.PGN, ""
