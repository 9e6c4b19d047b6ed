"""Hands out a text's tokens as they are asked for, so that junk is refused before it is all cut."""

from engine.records.errors import InvalidRecord
from engine.records.titles import mark_titles
from engine.records.tokens import Token, read_tokens

# Words, marks and comments may only run this far ahead of the games that they belong to.
_WORDS_AT_FIRST = 50_000
_WORDS_A_GAME = 200
_WORDS_A_PLY = 10


class Scanner:
    """Indexes count from the start of the game that is being read."""

    def __init__(self, text: str) -> None:
        self._unread = mark_titles(read_tokens(text, self._count_word))
        self._tokens: list[Token] = []
        self._words_left = _WORDS_AT_FIRST
        self._fault: InvalidRecord | None = None

    def get(self, index: int) -> Token | None:
        """None past the end of the text."""
        while index >= len(self._tokens):
            # A generator raises only once, and the game may be tried under another ruleset.
            if self._fault:
                raise self._fault
            try:
                self._tokens.append(next(self._unread))
            except StopIteration:
                return None
            except InvalidRecord as fault:
                self._fault = fault
        return self._tokens[index]

    def take(self, count: int) -> list[Token]:
        """Removes the first tokens, which have been read."""
        taken = self._tokens[:count]
        del self._tokens[:count]
        return taken

    def allow_for_game(self, plies: int) -> None:
        self._words_left += _WORDS_A_GAME + _WORDS_A_PLY * plies

    def _count_word(self, line: int) -> None:
        self._words_left -= 1
        if self._words_left < 0:
            raise InvalidRecord(
                "Too much of the text up to here is not moves. Remove what is not a game, "
                "or put it in {braces}.",
                line,
            )
