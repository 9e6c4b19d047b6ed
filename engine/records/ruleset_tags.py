"""A record names a published ruleset, and spells out any other, so that it stands alone."""

import re
from collections.abc import Iterable, Mapping

from engine.board import SQUARE, TRIANGLE, Board, Line, Point
from engine.catalogue import RULESETS, get_ruleset
from engine.drawable import require_reading_order
from engine.errors import InvalidRuleset, quote
from engine.records.errors import InexpressibleGame
from engine.ruleset import Ruleset

_BOARDS = {"square": SQUARE, "triangle": TRIANGLE}
_NUMBERS = {
    "GoatCount": "goats",
    "OpeningGoats": "opening_goats",
    "KillsToWin": "kills_to_win",
    "NoProgressPlies": "no_progress_plies",
}
_STACKS_AND_CHAINS = ("GoatStart", "RestackPoints", "Chains")
_RULES = ("Board", "Points", "Lines", "PurpleLines", "TigerStart", *_NUMBERS, *_STACKS_AND_CHAINS)
RULESET_TAGS = ("Ruleset", "RulesetName", *_RULES)
_ID = re.compile(r"[a-z0-9][a-z0-9_.:-]{0,63}")


def ruleset_id(written: str) -> str:
    return "-".join(written.lower().split())


def write_ruleset_tags(ruleset: Ruleset) -> dict[str, str]:
    """Raises `InexpressibleGame` for an id under which the tags could not be read again."""
    if RULESETS.get(ruleset.id) == ruleset:
        return {"Ruleset": ruleset.id}
    id = ruleset_id(ruleset.id)
    if RULESETS.get(id, ruleset) != ruleset or not _ID.fullmatch(id):
        raise InexpressibleGame(
            "Rules that are not published need a short id of their own, like my-rules, "
            f"not {quote(ruleset.id)}."
        )
    board = ruleset.board
    tags = {"Ruleset": ruleset.id, "RulesetName": ruleset.name}
    tags["Board"] = next((name for name, known in _BOARDS.items() if known == board), "")
    if not tags["Board"]:
        tags["Points"] = ", ".join(f"{point.name} {point.x} {point.y}" for point in board.points)
        tags["Lines"] = _write_lines(board.lines)
    tags["PurpleLines"] = _write_lines(line for line in board.lines if line in ruleset.purple)
    tags["TigerStart"] = " ".join(ruleset.tigers)
    tags |= {tag: str(getattr(ruleset, field)) for tag, field in _NUMBERS.items()}
    tags["GoatStart"] = ", ".join(
        f"{at} {count}" for at, count in sorted(ruleset.start_goats.items())
    )
    tags["RestackPoints"] = " ".join(sorted(ruleset.restack_points))
    tags["Chains"] = "yes" if ruleset.chains else ""
    return {tag: value for tag, value in tags.items() if value}


def read_ruleset_tags(tags: Mapping[str, str]) -> Ruleset | None:
    """The ruleset that the tags give, if any. Raises `UnknownRuleset` or `InvalidRuleset`."""
    id = ruleset_id(tags.get("Ruleset", ""))
    if not any(tag in tags for tag in _RULES):
        return get_ruleset(id) if id else None
    if not _ID.fullmatch(id):
        raise InvalidRuleset("Spelled-out rules need a Ruleset tag with a short id, like my-rules.")
    for tag in ("TigerStart", "GoatCount"):
        if tag not in tags:
            raise InvalidRuleset(f"Spelled-out rules need the tag {tag}.")
    ruleset = Ruleset(
        id=id,
        name=tags.get("RulesetName", ""),
        board=_read_board(tags),
        tigers=tuple(tags["TigerStart"].lower().split()),
        start_goats=_read_start_goats(tags.get("GoatStart", "")),
        restack_points=frozenset(tags.get("RestackPoints", "").lower().split()),
        chains=_read_chains(tags.get("Chains", "no")),
        **{field: _number(tag, tags[tag]) for tag, field in _NUMBERS.items() if tag in tags},  # type: ignore[arg-type]
    ).with_purple(*map(" ".join, _read_lines(tags.get("PurpleLines", ""))), id=id)
    if RULESETS.get(id, ruleset) != ruleset:
        raise InvalidRuleset(f"These are not the rules of {id}. Give them an id of their own.")
    return RULESETS.get(id, ruleset)


def _write_lines(lines: Iterable[Line]) -> str:
    return ", ".join(" ".join(line) for line in lines)


def _read_lines(text: str) -> tuple[Line, ...]:
    return tuple(tuple(part.split()) for part in text.lower().split(",") if part.strip())


def _number(tag: str, text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}", text.strip()):
        raise InvalidRuleset(f"{tag} must be a number below 10000, not {quote(text)}.")
    return int(text)


def _read_start_goats(text: str) -> dict[str, int]:
    entries = _read_lines(text)
    if any(len(entry) != 2 for entry in entries) or len({at for at, _ in entries}) < len(entries):
        raise InvalidRuleset("GoatStart names each point once, with its goats: b2 4, d2 5.")
    return {at: _number("A count in GoatStart", count) for at, count in entries}


def _read_chains(text: str) -> bool:
    if text.lower() not in ("yes", "no"):
        raise InvalidRuleset(f"Chains is yes or no, not {quote(text)}.")
    return text.lower() == "yes"


def _read_board(tags: Mapping[str, str]) -> Board:
    if board := _BOARDS.get(tags.get("Board", "").strip().lower()):
        return board
    if "Points" not in tags or "Lines" not in tags:
        raise InvalidRuleset("Give the Board as square or triangle, or give its Points and Lines.")
    points = tuple(_read_point(words) for words in _read_lines(tags["Points"]))
    require_reading_order(tuple(point.name for point in points))
    if len({(point.x, point.y) for point in points}) < len(points):
        raise InvalidRuleset("Two points of the board lie in the same place.")
    return Board(points, _read_lines(tags["Lines"]))


def _read_point(words: Line) -> Point:
    try:
        name, x, y = words
        if 0 <= float(x) <= 1 and 0 <= float(y) <= 1:
            return Point(name, float(x), float(y))
    except ValueError:
        pass
    raise InvalidRuleset(f"{quote(' '.join(words))} is not a point's name, x and y from 0 to 1.")
