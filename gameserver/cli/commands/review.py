import argparse
import json
import sys
from pathlib import Path

from engine.data_folder import data_folder
from engine.ruleset_files import load_ruleset
from gameserver.cli.options import RULESET_HELP
from gameserver.failures import CommandFailed

HELP = "Judge every move of the games in a record. Needs no server."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help="a record in our format, baghchal's or OBX; - reads the input"
    )
    parser.add_argument(
        "--ruleset",
        help=f"for games that name none: {RULESET_HELP} (default: the first that fits)",
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON a game")


def run(arguments: argparse.Namespace) -> int:
    from engine.records import read_records

    ruleset = load_ruleset(arguments.ruleset) if arguments.ruleset else None
    records = list(read_records(_read(arguments.file), ruleset))

    from engine.review import review_game
    from engine.review.text import review_text
    from engine.search.searching import warm_up
    from engine.solution import Solutions

    warm_up(lambda message: print(message, file=sys.stderr))
    solutions = Solutions(data_folder())
    for number, record in enumerate(records, start=1):
        review = review_game(
            record.start,
            record.moves,
            solution=solutions.find(record.start.ruleset),
            winner=record.ending.winner if record.ending else None,
        )
        if arguments.json:
            print(json.dumps(review.to_data()))
        elif len(records) == 1:
            _print(review_text(record, review))
        else:
            _print(f"Game {number} of {len(records)}\n{review_text(record, review)}\n")
    return 0


def _read(file: str) -> bytes:
    try:
        return sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        raise CommandFailed(f"Can't read {file}: {error.strerror}.") from None


def _print(text: str) -> None:
    """Players' names may hold letters that the terminal's encoding lacks."""
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding))
