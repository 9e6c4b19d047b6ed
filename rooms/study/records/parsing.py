"""Turns a text into the plain values of its games' rows. Knows no Django: see `SideProcess`."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine import GOAT, RULESETS, TIGER, InvalidRuleset, Ruleset, Side
from engine.house_rules import as_house_rules
from engine.records import InvalidRecord, Record, read_records
from engine.records.record import ABORTED
from rooms.core.broken_rules import broken_rule
from rooms.core.problems import Problem, TooLarge
from rooms.core.words import Words, words


class RecordUnreadable(Problem):
    """The text is not a record of a legal game. `line`, `ply`, `move` and `rule` say where and
    why. Nothing was imported."""

    status, code = 400, "invalid_record"
    plainly = words("That is not a record of a game. Nothing was imported.")


class RulesetUnpublished(Problem):
    """A record spells out rules that POST /rulesets would refuse. Nothing was imported."""

    status, code = 422, "unpublished_ruleset"
    plainly = words("A game here has rules that this site doesn't offer. Nothing was imported.")


class FormatCannotExpress(Problem):
    """That format can't express this game, and `detail` says why. Use `format=pgn`."""

    status, code = 422, "inexpressible_game"
    plainly = words("This game can't be saved in that format. Choose PGN.")


MAX_GAMES = 1_000
MAX_PLIES = 150_000
_NAME_LENGTH = 100

MOVE_COLUMNS = (
    "ply",
    "side",
    "move",
    "killed",
    "position",
    "played_at_revision",
    "goat_ms",
    "tiger_ms",
)


@dataclass(frozen=True)
class ParsedGame:
    """Fields of a `Game` and of its `Notes`, and each move's `MOVE_COLUMNS`."""

    ruleset: Ruleset
    game: dict[str, Any]
    notes: dict[str, Any]
    moves: list[tuple[Any, ...]]


def parse_games(text: str | bytes, ruleset: Ruleset | None) -> list[ParsedGame]:
    games: list[ParsedGame] = []
    plies = 0
    try:
        for record in read_records(text, ruleset):
            games.append(_parsed(record, _storable(record.start.ruleset, len(games) + 1)))
            plies += len(record.plies)
            if len(games) > MAX_GAMES or plies > MAX_PLIES:
                raise TooLarge(
                    f"One import holds at most {MAX_GAMES} games and {MAX_PLIES} plies. "
                    f"Split the text before game {len(games)}.",
                    message=words(
                        "That is too much for one import. Split it before game %(number)s.",
                        number=len(games),
                    ),
                )
    except InvalidRecord as error:
        raise RecordUnreadable(
            str(error),
            message=_unreadable(error),
            errors={"text": [str(error)]},
            line=error.line,
            ply=error.ply,
            move=error.move and error.move[:40],
            rule=error.rule,
        ) from None
    return games


def _unreadable(error: InvalidRecord) -> Words:
    if error.broken is not None:
        return words(
            "Line %(line)s, move %(move)s: %(rule)s Nothing was imported.",
            line=error.line,
            move=(error.move or "")[:40],
            rule=broken_rule(error.broken),
        )
    if error.line is None:
        return RecordUnreadable.plainly
    return words(
        "Line %(line)s can't be read as part of a game. Nothing was imported.", line=error.line
    )


def _storable(ruleset: Ruleset, number: int) -> Ruleset:
    try:
        return ruleset if RULESETS.get(ruleset.id) == ruleset else as_house_rules(ruleset)
    except InvalidRuleset as error:
        raise RulesetUnpublished(
            f"Game {number} has rules of its own that the server can't take. {error}",
            message=RulesetUnpublished.plainly,
        ) from None


def _parsed(record: Record, ruleset: Ruleset) -> ParsedGame:
    game: dict[str, Any] = {
        "ruleset": ruleset.id,
        "goat_name": record.tags.get("Goat", "")[:_NAME_LENGTH] or "Goats",
        "tiger_name": record.tags.get("Tiger", "")[:_NAME_LENGTH] or "Tigers",
        "start_position": str(record.start),
        "position": str(record.positions()[-1]),
        "move_text": " ".join(map(str, record.moves)),
        "ply": len(record.plies),
        "revision": len(record.plies),
    }
    if (ending := record.ending) is not None and ending.reason != ABORTED:
        game |= {"winner": str(ending.winner or ""), "reason": str(ending.reason)}
    comments = enumerate([record.comment, *(ply.comment for ply in record.plies)])
    notes = {
        "tags": list(record.tags.items()),
        "comments": {str(ply): comment for ply, comment in comments if comment},
        "unfinished": record.ending is None,
    }
    return ParsedGame(ruleset, game, notes, list(_moves(record)))


def _moves(record: Record) -> Iterator[tuple[Any, ...]]:
    positions = record.positions()
    left_ms: dict[Side, int | None] = dict.fromkeys(Side)
    for before, ply in enumerate(record.plies):
        side = positions[before].turn
        left_ms[side] = ply.clock_ms
        played = (side.value, str(ply.move), ply.move.killed or "", str(positions[before + 1]))
        yield before + 1, *played, before, left_ms[GOAT], left_ms[TIGER]
