"""Reads the fields that jobs have in common."""

from collections import deque
from typing import Any

from engine import EngineError, Game, Ruleset, parse_position

Job = dict[str, Any]
Reply = dict[str, Any]


class InvalidJob(EngineError):
    """A field of a job is missing or has the wrong type."""


# Building a ruleset and its tables costs more than a whole search at the lowest level.
_recent_rulesets: deque[tuple[dict[str, Any], Ruleset]] = deque(maxlen=64)


def read_ruleset(job: Job) -> Ruleset:
    data = job.get("ruleset")
    if not isinstance(data, dict):
        raise InvalidJob("The job's ruleset must be an object.")
    for known, ruleset in _recent_rulesets.copy():
        if known["id"] == data.get("id") and known == data:
            return ruleset
    ruleset = Ruleset.from_data(data)
    _recent_rulesets.append((ruleset.to_data(), ruleset))
    return ruleset


def read_game(job: Job) -> Game:
    """The game that a job's `ruleset`, `position` and optional `earlier` describe."""
    position, earlier = job.get("position"), job.get("earlier") or ()
    if not isinstance(position, str):
        raise InvalidJob("The job's position must be a string.")
    if not isinstance(earlier, list | tuple) or not all(isinstance(text, str) for text in earlier):
        raise InvalidJob("The job's earlier must be a list of positions.")
    return Game(parse_position(position, read_ruleset(job)), tuple(earlier))


def read_moves(job: Job) -> list[str]:
    moves = job.get("moves")
    if not isinstance(moves, list) or not all(isinstance(move, str) for move in moves):
        raise InvalidJob("The job's moves must be a list of moves.")
    return moves


def read_integer(job: Job, field: str, default: int | None = None) -> int:
    value = default if job.get(field) is None else job[field]
    if not isinstance(value, int) or isinstance(value, bool):
        raise InvalidJob(f"The job's {field} must be an integer.")
    return value
