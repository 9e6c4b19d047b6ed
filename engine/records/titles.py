"""Tells the lines that people write around a game from lines of moves with a typo in them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.move import STOP
from engine.records.tokens import Kind, Token

# A longer line is judged in pieces, so that a text without line breaks isn't held whole.
_LONGEST_LINE = 5_000


def mark_titles(tokens: Iterable[Token]) -> Iterator[Token]:
    """The tokens, with each line of prose, and each label such as "Moves:", as one title."""
    line: list[Token] = []
    for token in tokens:
        if token.starts_line or len(line) == _LONGEST_LINE:
            yield from _marked(line)
            line = []
        line.append(token)
    yield from _marked(line)


def _marked(line: list[Token]) -> list[Token]:
    kinds = Counter(token.kind for token in line)
    if not kinds[Kind.WORD] or kinds[Kind.TAG]:
        return line
    words = next((at for at, token in enumerate(line) if token.kind is not Kind.WORD), len(line))
    if words and line[words - 1].text.endswith(":") and words == kinds[Kind.WORD]:
        if kinds[Kind.MOVE] or kinds[Kind.POSITION]:
            return [_title(line[:words], is_label=True), *line[words:]]
        if [token.kind for token in line[words:]] == [Kind.RESULT]:
            return [replace(line[-1], starts_line=True)]
    return [_title(line)] if not kinds[Kind.POSITION] and _is_prose(line) else line


def _is_prose(line: list[Token]) -> bool:
    # Among other words, "stop" is more likely English than a move.
    kinds = [Kind.WORD if token.text.lower() == str(STOP) else token.kind for token in line]
    words, moves = kinds.count(Kind.WORD), kinds.count(Kind.MOVE)
    if kinds[0] is Kind.NUMBER:
        return not moves and words > 1
    if kinds[0] is Kind.WORD:
        return words > moves
    return kinds[0] is Kind.MOVE and moves == 1 and words > 1


def _title(tokens: list[Token], is_label: bool = False) -> Token:
    text = " ".join(token.text for token in tokens)
    return replace(tokens[0], kind=Kind.LABEL if is_label else Kind.TITLE, text=text)
