"""The `[Name "value"]` pairs above a game's moves."""

import re

from engine.records.decoding import NOT_TEXT
from engine.records.ruleset_tags import RULESET_TAGS

VERSION = 1
# These are written from a record's fields, and are never among its `tags`.
STRUCTURAL = ("RecordVersion", *RULESET_TAGS, "Position", "Result", "Termination")
DESCRIPTIVE = (
    "Event",
    "Site",
    "Date",
    "UTCTime",
    "Round",
    "Variant",
    "Goat",
    "Tiger",
    "GoatRating",
    "TigerRating",
    "Rated",
    "TimeControl",
    "GameId",
    "Imported",
)
KNOWN = {name.lower(): name for name in (*STRUCTURAL, *DESCRIPTIVE)}
KNOWN["fen"] = "Position"  # What chess programs, and `baghchal`, call a position.
NAME = r"[A-Za-z][A-Za-z0-9_]{0,39}"
MAX_VALUE_LENGTH = 4000


def canonical_name(name: str) -> str:
    return KNOWN.get(name.lower(), name)


def write_tag(name: str, value: str) -> str:
    """A tag on one line, whatever its value holds."""
    if not re.fullmatch(NAME, name):
        raise ValueError(f"{name!r} can't be the name of a tag.")
    escaped = re.sub(r'["\\]', r"\\\g<0>", " ".join(NOT_TEXT.sub(" ", value).split()))
    return f'[{name} "{escaped}"]'


def read_tag_value(inside: str) -> str:
    return " ".join(re.sub(r'\\(["\\])', r"\1", inside).split())
