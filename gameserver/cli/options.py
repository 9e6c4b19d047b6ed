"""What the options of several commands share."""

from argparse import ArgumentTypeError

from engine import RULESETS

RULESET_HELP = f"{', '.join(RULESETS)}, or a ruleset's .json file"


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
