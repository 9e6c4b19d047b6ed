"""Which of users' own rulesets a server takes, and under what id."""

import hashlib
import json
from dataclasses import replace
from functools import cache

from engine.board import indices
from engine.catalogue import RULESETS
from engine.drawable import require_drawable
from engine.errors import InvalidRuleset
from engine.position import Position
from engine.ruleset import Ruleset
from engine.search.encoding import encode_ruleset

MAX_POINTS = 49
MAX_LINES = 64
MAX_TIGERS = 8
MAX_NO_PROGRESS_PLIES = 300
# So that the longest game still fits in a record.
_MAX_SLIDING_PLIES = 3600
MAX_NAME_LENGTH = 60


def as_house_rules(ruleset: Ruleset) -> Ruleset:
    """Under the id that these rules always get, or the published ruleset that has them.

    Raises `InvalidRuleset`.
    """
    _require_within_limits(ruleset)
    require_drawable(ruleset.board)
    _require_nameable_moves(ruleset)
    _require_a_game(ruleset)
    encode_ruleset(ruleset)  # It refuses what the AI can't play.
    id = _id_of(ruleset)
    return _published().get(id) or replace(ruleset, id=id, name=_label(ruleset.name))


def _require_within_limits(ruleset: Ruleset) -> None:
    sliding_plies = ruleset.kills_to_win * ruleset.no_progress_plies
    for what, count, limit in (
        ("points", len(ruleset.board.points), MAX_POINTS),
        ("lines", len(ruleset.board.lines), MAX_LINES),
        ("tigers", len(ruleset.tigers), MAX_TIGERS),
        ("no_progress_plies", ruleset.no_progress_plies, MAX_NO_PROGRESS_PLIES),
        ("for kills_to_win times no_progress_plies", sliding_plies, _MAX_SLIDING_PLIES),
    ):
        if count > limit:
            raise InvalidRuleset(f"House rules have at most {limit} {what}, not {count}.")


def _require_nameable_moves(ruleset: Ruleset) -> None:
    """Notation names a move by its two ends, which lines that bend could make ambiguous."""
    names = ruleset.board.names
    for origin, reached in enumerate(ruleset.board.neighbours):
        for _, landing in ruleset.jumps[origin]:
            if reached >> landing & 1:
                raise InvalidRuleset(f"Two moves lead from {names[origin]} to {names[landing]}.")
            reached |= 1 << landing


def _require_a_game(ruleset: Ruleset) -> None:
    start = Position.start(ruleset)
    if result := start.result:
        raise InvalidRuleset(f"The game is over at the start ({result.reason}).")
    if start.opening_goats_left == start.empty.bit_count():
        raise InvalidRuleset("The game is over at the start: the opening goats fill the board.")
    board, reached, grown = ruleset.board, 0, 1
    while grown != reached:
        reached = grown
        for point in indices(reached):
            grown |= board.neighbours[point]
    for point, name in enumerate(board.names):
        if not reached >> point & 1:
            raise InvalidRuleset(f"No path of lines joins {board.names[0]} to {name}.")


def _id_of(ruleset: Ruleset) -> str:
    """Stored rules bear it, so it may never change. No name or order of listing plays a part."""
    rules = ruleset.to_data()
    del rules["id"], rules["name"]
    rules["tigers"] = sorted(ruleset.tigers)
    rules["points"] = [(p.name, round(p.x * 1e4), round(p.y * 1e4)) for p in ruleset.board.points]
    rules["lines"] = sorted(
        (min(line, line[::-1]), line in ruleset.purple) for line in ruleset.board.lines
    )
    return "house-" + hashlib.sha256(json.dumps(rules, sort_keys=True).encode()).hexdigest()[:20]


def _label(name: str) -> str:
    """One short line, whatever a record held. Indic scripts need the joiners."""
    kept = (each if each.isprintable() or each in "\u200c\u200d" else " " for each in name)
    return "".join(kept)[:MAX_NAME_LENGTH].strip()


@cache
def _published() -> dict[str, Ruleset]:
    return {_id_of(ruleset): ruleset for ruleset in RULESETS.values()}
