"""What stands above a game's moves."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from engine.catalogue import RULESETS
from engine.errors import EngineError, quote
from engine.records.errors import InvalidRecord
from engine.records.ruleset_tags import RULESET_TAGS, read_ruleset_tags, ruleset_id
from engine.records.tags import KNOWN, STRUCTURAL, VERSION, canonical_name, read_tag_value
from engine.records.tokens import Token, plain_text
from engine.ruleset import Ruleset

MAX_TAGS = 64


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Blames this line for whatever the engine refuses."""
    try:
        yield
    except InvalidRecord:
        raise
    except EngineError as error:
        raise InvalidRecord(str(error), line) from None


@dataclass
class Header:
    values: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)

    def has(self, name: str) -> bool:
        return canonical_name(name).lower() in map(str.lower, self.values)

    def add(self, token: Token) -> None:
        name, value = canonical_name(token.name), read_tag_value(token.text)
        if name in STRUCTURAL and name != "RulesetName":
            value = plain_text(value)
        if self.has(name):
            raise InvalidRecord(f"The tag {name} is given twice.", token.line)
        # Writers add known tags, so a full record could not be read again if those counted.
        if sum(each.lower() not in KNOWN for each in (*self.values, name)) > MAX_TAGS:
            raise InvalidRecord(f"A game has at most {MAX_TAGS} tags.", token.line)
        if name == "RecordVersion" and value != str(VERSION):
            raise InvalidRecord(
                f"This release reads version {VERSION} of the record, not {quote(value)}.",
                token.line,
            )
        self.values[name] = value
        self.lines[name] = token.line

    def ruleset(self) -> Ruleset | None:
        line = min((self.lines[tag] for tag in RULESET_TAGS if tag in self.lines), default=1)
        with at_line(line):
            named = read_ruleset_tags(self.values)
        # Chess programs say Variant, which may as well hold a word of theirs, such as Standard.
        return named or RULESETS.get(ruleset_id(self.values.get("Variant", "")))

    def descriptive_tags(self) -> dict[str, str]:
        return {name: value for name, value in self.values.items() if name not in STRUCTURAL}
