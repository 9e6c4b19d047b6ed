"""Finds the code and parameters of a comment that was stored only as its English sentence."""

import re
from functools import cache

from engine.commentary.templates import COMMENTS
from engine.sentences import Params

_POINT = "[a-z][0-9]"
_MOVE = f"(?:{_POINT}(?:[-x]{_POINT})?|stop)"
_VALUES = {
    "move": _MOVE,
    "best": _MOVE,
    "kill": _MOVE,
    "point": _POINT,
    "line": f"{_MOVE}(?: {_MOVE})*",
    "count": "[0-9]{1,5}",
}


def recover_comment(english: str) -> tuple[str, Params] | None:
    """Its `comment_code` and `comment_params`, or None if no review says this."""
    for pattern, code in _patterns():
        if match := pattern.fullmatch(english):
            found = match.groupdict().items()
            return code, {name: int(text) if name == "count" else text for name, text in found}
    return None


@cache
def _patterns() -> list[tuple[re.Pattern[str], str]]:
    return [
        (_pattern(template), code)
        for code, sentence in COMMENTS.items()
        for template in (sentence.template, sentence.plural)
        if template
    ]


def _pattern(template: str) -> re.Pattern[str]:
    pieces = re.split(r"%\((\w+)\)s", template)
    pieces[::2] = map(re.escape, pieces[::2])
    pieces[1::2] = [f"(?P<{name}>{_VALUES[name]})" for name in pieces[1::2]]
    return re.compile("".join(pieces))
