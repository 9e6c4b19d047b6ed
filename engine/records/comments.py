"""A comment's text between its braces, with the clock that it may carry."""

import re

from engine.errors import EngineError, quote
from engine.records.decoding import NOT_TEXT

_ESCAPE_OR_CLOCK = re.compile(r"\\([\\{}\[])|\[%\s*clk\b([^\[\]]*)\]", re.IGNORECASE)
# Split all at once, a long comment would take 25 times its size.
_SOME_WORDS = re.compile(r"\S.{0,65536}\S*", re.DOTALL)
_TIME = re.compile(r"(?:([0-9]{1,5}):)?([0-9]{1,2}):([0-9]{1,2})(?:[.,]([0-9]{1,3})[0-9]*)?")


def write_comment(text: str, clock_ms: int | None = None) -> list[str]:
    """The comment's words, braces included, or none if there is nothing to say."""
    words = re.sub(r"[\\{}]|\[(?=%)", r"\\\g<0>", NOT_TEXT.sub(" ", text)).split()
    if clock_ms is not None:
        seconds, ms = divmod(clock_ms, 1000)
        time = f"{seconds // 3600}:{seconds // 60 % 60:02}:{seconds % 60:02}"
        words.insert(0, f"[%clk {time}.{ms:03}]" if ms else f"[%clk {time}]")
    if words:
        words[0] = "{" + words[0]
        words[-1] += "}"
    return words


def read_comment(inside: str) -> tuple[str, int | None]:
    """The text, with single spaces so that wrapping changes nothing, and the clock in ms."""
    clock_ms = None

    def take(match: re.Match[str]) -> str:
        nonlocal clock_ms
        if match[1]:
            return match[1]
        time = _TIME.fullmatch(match[2].strip())
        if time is None:
            raise EngineError(f"{quote(match[0])} is not a clock. Write it like [%clk 0:04:58.5].")
        hours, minutes, seconds, fraction = time.groups("0")
        whole_seconds = (int(hours) * 60 + int(minutes)) * 60 + int(seconds)
        clock_ms = whole_seconds * 1000 + int(fraction.ljust(3, "0"))
        return " "

    parts = _SOME_WORDS.finditer(_ESCAPE_OR_CLOCK.sub(take, inside))
    return " ".join(" ".join(part[0].split()) for part in parts), clock_ms
