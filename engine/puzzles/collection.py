"""A file of puzzles: one JSON object a line, compressed with xz."""

import json
import lzma
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from engine.catalogue import get_ruleset
from engine.errors import EngineError
from engine.puzzles.puzzle import Puzzle

SHIPPED_FILE = Path(__file__).with_name("shipped.jsonl.xz")


@cache
def shipped_puzzles() -> Mapping[str, Puzzle]:
    """By id."""
    return {puzzle.id: puzzle for puzzle in read_puzzles(SHIPPED_FILE)}


def read_puzzles(path: Path) -> list[Puzzle]:
    try:
        with lzma.open(path) as lines:
            return [
                Puzzle.from_data(data, get_ruleset(data["ruleset"]))
                for data in map(json.loads, lines)
            ]
    except OSError as error:
        raise EngineError(f"Can't read {path}: {error.strerror}.") from None
    except (lzma.LZMAError, EOFError, ValueError, LookupError, TypeError) as error:
        raise EngineError(f"{path} is not a file of puzzles: {error}") from None


def write_puzzles(path: Path, puzzles: Iterable[Puzzle]) -> None:
    with lzma.open(path, "wt", encoding="ascii", newline="\n") as file:
        for puzzle in puzzles:
            print(json.dumps(puzzle.to_data(), separators=(",", ":")), file=file)
