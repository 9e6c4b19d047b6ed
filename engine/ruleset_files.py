"""A ruleset as a person names it: by a published id, or by a JSON file."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from engine.catalogue import RULESETS, get_ruleset
from engine.errors import InvalidRuleset
from engine.ruleset import Ruleset

__all__ = ["load_ruleset"]

NamedRuleset = Ruleset | str | PathLike[str]

# What `Ruleset.from_data` takes on trust. A list holds the form of its items.
_FORM = {
    "id": str,
    "name": str,
    "points": [{"name": str, "x": float, "y": float}],
    "lines": [{"points": [str], "purple": bool}],
    "tigers": [str],
    "goats": int,
    "opening_goats": int,
    "kills_to_win": int,
    "no_progress_plies": int,
}
_EXPECTED = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
}


def load_ruleset(name: NamedRuleset) -> Ruleset:
    """A file holds what `Ruleset.to_data` gives. Raises `UnknownRuleset` or `InvalidRuleset`."""
    if isinstance(name, Ruleset):
        return name
    path = Path(name)
    try:
        if name in RULESETS or not (path.suffix.lower() == ".json" or path.exists()):
            return get_ruleset(str(name))
        return _read(path)
    except OSError as error:
        raise InvalidRuleset(f"{path} can't be read as a ruleset: {error.strerror}.") from None


def _read(path: Path) -> Ruleset:
    try:
        data = json.loads(path.read_bytes())
        _require_form(data, _FORM, "")
        return Ruleset.from_data({"id": path.stem, "name": "", **data})
    except (ValueError, RecursionError) as error:
        raise InvalidRuleset(f"{path} can't be read as a ruleset: {error}") from None


def _require_form(value: Any, form: Any, where: str) -> None:
    kind = form if isinstance(form, type) else type(form)
    if type(value) is not kind and (type(value), kind) != (int, float):
        raise InvalidRuleset(f"{where.lstrip('.') or 'It'} must be {_EXPECTED[kind]}.")
    if kind is list:
        for index, item in enumerate(value):
            _require_form(item, form[0], f"{where}.{index}")
    elif kind is dict:
        for name in filter(value.__contains__, form):
            _require_form(value[name], form[name], f"{where}.{name}")
