"""Reads one game's moves under one ruleset, and finds where the next game begins."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from engine.errors import IllegalMove
from engine.position import Position
from engine.records.errors import InvalidRecord
from engine.records.formats import Format
from engine.records.header import Header, at_line
from engine.records.obx import read_obx_position, write_obx_move
from engine.records.record import Record
from engine.records.replaying import Replay, read_position
from engine.records.scanning import Scanner
from engine.records.tokens import Kind, Token
from engine.ruleset import Ruleset
from engine.side import GOAT

_FIRST_NUMBER = re.compile(r"0*1 ?[.):]")
_LIKE_A_MOVE = re.compile(r"(?<![a-z])[a-z]{1,2}[0-9]", re.IGNORECASE)
_NOT_A_MOVE = "This is not a move. Write c3 to place, a1-b2 to slide or a1xc3 to kill."


class GameReader:
    """`index` is the next token to read: after `read`, the first of the next game."""

    def __init__(self, tokens: Scanner, index: int, header: Header, ruleset: Ruleset):
        self.tokens, self.index, self.header, self.ruleset = tokens, index, header, ruleset
        self._has_start = "Position" in header.values
        self.replay = Replay(header, Position.start(ruleset))

    def read(self, leading_comments: Sequence[Token]) -> Record:
        if self._has_start:
            self._set_start(self.header.values["Position"], self.header.lines["Position"])
        elif (first := self._peek()) and first.kind is Kind.POSITION:
            self._take_start(first)
        for comment in leading_comments:
            self.replay.add_comment(comment)
        while (token := self._peek()) and self._take(token):
            self.index += 1
        last = self._peek(-1) if self.index else None
        return self.replay.record(last.line if last else 1)

    def _peek(self, ahead: int = 0) -> Token | None:
        return self.tokens.get(self.index + ahead)

    def _set_start(self, text: str, line: int) -> None:
        with at_line(line):
            self.replay = Replay(self.header, read_position(text, self.ruleset))
        self._has_start = True

    def _take_start(self, position: Token) -> None:
        """A jump beside a position is its chain if it has been made, or else the first move."""
        self._set_start(position.text, position.line)
        self.index += 1
        if (jump := self._peek()) and jump.kind is Kind.MOVE and not jump.starts_line:
            with suppress(InvalidRecord):
                self._set_start(f"{position.text} {jump.text}", position.line)
                self.index += 1

    def _take(self, token: Token) -> bool:
        """Reads the token into this game, or returns False if it belongs to the next."""
        replay = self.replay
        if replay.result is not None:
            return self._take_after_result(token)
        match token.kind:
            case Kind.MOVE:
                if self._starts_a_game(token):
                    return False
                replay.play_written(self._with_its_target(token))
            case Kind.NUMBER:
                return not (replay.plies and _is_first_number(token))
            case Kind.COMMENT:
                replay.add_comment(token)
            case Kind.RESULT:
                replay.result = token
            case Kind.POSITION:
                return self._take_position(token)
            case Kind.TITLE:
                return self._take_title(token)
            case Kind.TAG:
                return False
            case Kind.WORD if token.text.startswith("("):
                raise replay.refuse(token, "Variations are not read. Put them in {braces}.")
            case Kind.WORD:
                raise replay.refuse(token, _NOT_A_MOVE)
        return True

    def _take_after_result(self, token: Token) -> bool:
        if token.starts_line or token.kind is Kind.TAG or _FIRST_NUMBER.fullmatch(token.text):
            return False
        if token.kind is Kind.COMMENT:
            self.replay.add_comment(token)
        elif token.kind is Kind.MOVE:
            raise self.replay.refuse(token, "It comes after the game's result.")
        return True

    def _starts_a_game(self, move: Token) -> bool:
        if not (move.after_blank_line and self.replay.plies):
            return False
        may_be_first = len(move.text) <= 3 or not self.ruleset.shed
        has_ended = self.replay.game.result is not None
        return may_be_first and (has_ended or self.replay.format not in (None, move.format))

    def _with_its_target(self, move: Token) -> Token:
        """Where no goat can be placed, `a1 b2` is one move."""
        position, following = self.replay.game.position, self._peek(1)
        if (position.turn is GOAT and position.goats_in_shed) or following is None:
            return move
        if following.kind is not Kind.MOVE or len(move.text) != 2 or len(following.text) != 2:
            return move
        if position.pieces.get(move.text.lower()) is not position.turn:
            return move
        self.index += 1
        return replace(move, text=f"{move.text} {following.text}")

    def _take_title(self, title: Token) -> bool:
        """Prose may end a game. In the middle of one, it may be moves, and is not skipped."""
        ahead = 1
        while (following := self._peek(ahead)) and following.kind in (Kind.TITLE, Kind.LABEL):
            ahead += 1
        has_ended = self.replay.game.result is not None
        is_set_apart = title.after_blank_line and (following is not None or " " in title.text)
        if not has_ended and not is_set_apart and _LIKE_A_MOVE.search(title.text):
            raise self.replay.refuse(title, _NOT_A_MOVE)
        if self._has_start and not self.replay.plies and following:
            self.index += ahead - 1
            return True
        if following is None or following.kind in (Kind.TAG, Kind.POSITION):
            return False
        if _is_first_number(following):
            return False
        if following.kind is Kind.MOVE and (title.after_blank_line or has_ended):
            return False
        raise self.replay.refuse(title, f"{_NOT_A_MOVE} A comment goes in {{braces}}.")

    def _take_position(self, token: Token) -> bool:
        """OBX writes a game as its positions, each with the move that led to it."""
        if token.format is not Format.OBX or self.replay.game.position.ruleset.id != "bagh-chal":
            return False
        with at_line(token.line):
            stated = read_obx_position(token.text)
        current = self.replay.game.position
        if stated.position == current:
            return stated.last_move is not None or not token.after_blank_line
        game = self.replay.game
        for move in (current if game.may_be_played_on else game).legal_moves():
            if current.after(move) == stated.position:
                with at_line(token.line):
                    self.replay.play(move)
                return True
        if stated.last_move is None or (token.after_blank_line and not self.replay.plies):
            return False
        last_move = replace(token, text=write_obx_move(stated.last_move))
        try:
            self.replay.game.play(stated.last_move)
            rule = "The position on this line is not the one that this move leads to."
        except IllegalMove as error:
            rule = str(error)
        raise self.replay.refuse(last_move, f"{rule} Put a title line above each further game.")


def _is_first_number(token: Token) -> bool:
    return (
        token.kind is Kind.NUMBER
        and token.starts_line
        and bool(_FIRST_NUMBER.fullmatch(token.text))
    )
