"""Builds one game's record by playing its moves."""

import re
from dataclasses import replace

from engine.errors import EngineError, IllegalMove, InvalidPosition
from engine.game import Game
from engine.move import Move
from engine.notation import parse_position
from engine.position import Position
from engine.records.baghchal import read_baghchal_move, read_baghchal_position
from engine.records.comments import read_comment
from engine.records.endings import find_ending, read_score
from engine.records.errors import InvalidRecord
from engine.records.formats import Format
from engine.records.header import Header, at_line
from engine.records.obx import read_obx_move, read_obx_position
from engine.records.record import UNFINISHED, WINNERS, Ply, Record
from engine.records.tokens import Token, position_format
from engine.refusals import refusal
from engine.result import Result
from engine.ruleset import Ruleset

# More than a game of a published ruleset can have: 25 placements or 20 kills, 150 plies apart.
MAX_PLIES = 4000


def read_position(text: str, ruleset: Ruleset) -> Position:
    """A position in any of the three formats."""
    format = position_format(text)
    if format is Format.PGN:
        return parse_position(text, ruleset)
    if format is Format.OBX:
        position = read_obx_position(text).position
    else:
        position = read_baghchal_position(text)
    if position.ruleset != ruleset:
        raise InvalidPosition(f"A position in {format} format is bagh-chal, not {ruleset.id}.")
    return position


class Replay:
    def __init__(self, header: Header, start: Position) -> None:
        self.header = header
        self.game = Game(start)
        self.positions = [start]
        self.plies: list[Ply] = []
        self.format: Format | None = None
        self.result: Token | None = None
        # By ply. Those at 0 stand before the first move.
        self._comments: dict[int, list[str]] = {}

    def refuse(self, token: Token, rule: str) -> InvalidRecord:
        return InvalidRecord(rule, token.line, len(self.plies) + 1, token.text)

    def play_written(self, token: Token) -> None:
        if self.format not in (None, token.format):
            raise self.refuse(token, f"The moves before it are in {self.format} format.")
        try:
            self.play(self._read_move(token))
        except EngineError as error:
            refused = self.refuse(token, str(error))
            refused.broken = error if isinstance(error, IllegalMove) else None
            raise refused from None
        self.format = token.format

    def play(self, move: Move) -> None:
        if len(self.plies) == MAX_PLIES:
            raise refusal("record_too_long", count=MAX_PLIES)
        self._require_running()
        position = self.game.position
        earlier = () if move.is_progress else (*self.game.earlier, str(position))
        self.game = Game(position.after(move), earlier)
        self.positions.append(self.game.position)
        self.plies.append(Ply(move))

    def add_comment(self, token: Token) -> None:
        with at_line(token.line):
            text, clock_ms = read_comment(token.text)
        if text:
            self._comments.setdefault(len(self.plies), []).append(text)
        if clock_ms is not None and self.plies:
            self.plies[-1] = replace(self.plies[-1], clock_ms=clock_ms)

    def record(self, last_line: int) -> Record:
        tags, lines = self.header.values, self.header.lines
        with at_line(lines.get("Result", last_line)):
            score = read_score(tags.get("Result", ""))
        with at_line(self.result.line if self.result else lines.get("Result", last_line)):
            written = read_score(self.result.text) if self.result else UNFINISHED
            if UNFINISHED not in (score, written) and score != written:
                raise EngineError(f"The result is {written} here, but {score} in the Result tag.")
            score = score if written == UNFINISHED else written
            ending = find_ending(
                self.positions,
                self._ruled(score),
                score,
                tags.get("Termination", ""),
                baghchal=self.format is Format.BAGHCHAL,
            )
        comments = {ply: " ".join(parts) for ply, parts in self._comments.items()}
        plies = tuple(
            replace(ply, comment=comments[number]) if number in comments else ply
            for number, ply in enumerate(self.plies, start=1)
        )
        described = self.header.descriptive_tags()
        return Record(self.positions[0], plies, ending, described, comments.get(0, ""))

    def _ruled(self, score: str) -> Result | None:
        """Players who went past `no_progress`, or who name a winner, were not bound by it."""
        game = self.game
        has_passed = len(game.earlier) > game.position.ruleset.no_progress_plies
        return None if game.may_be_played_on and (has_passed or WINNERS.get(score)) else game.result

    def _require_running(self) -> None:
        if (result := self.game.result) is not None and not self.game.may_be_played_on:
            raise refusal(f"already_over_{result.reason}")

    def _read_move(self, token: Token) -> Move:
        self._require_running()
        position = self.game.position
        if token.format is Format.BAGHCHAL:
            return read_baghchal_move(token.text, position)
        if token.format is Format.OBX:
            return read_obx_move(token.text, position)
        return position.parse_move(re.sub("--?>?", "-", token.text))
