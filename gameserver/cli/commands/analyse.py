import argparse
import json
import sys
from typing import TYPE_CHECKING

from engine import BAGH_BAKRI, Game, parse_position
from engine.data_folder import data_folder
from engine.ruleset_files import load_ruleset
from gameserver.cli.options import RULESET_HELP

if TYPE_CHECKING:
    from engine.analysis import Analysis
    from engine.outcome import Outcome

HELP = "Show what every move in a position is worth."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "position", nargs="+", metavar="POSITION", help="as in T3T/5/5/5/T3T g 20 0"
    )
    parser.add_argument(
        "--ruleset", default=BAGH_BAKRI.id, help=f"{RULESET_HELP} (default: %(default)s)"
    )
    parser.add_argument(
        "--time-ms",
        type=_milliseconds,
        default=1000,
        metavar="MS",
        help="how long to search where there is no solution (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="print JSON, as the API does")


def run(arguments: argparse.Namespace) -> int:
    position = parse_position(" ".join(arguments.position), load_ruleset(arguments.ruleset))

    from engine.analysis import analyse
    from engine.search.searching import warm_up
    from engine.solution import Solutions

    warm_up(lambda message: print(message, file=sys.stderr))
    solution = Solutions(data_folder()).find(position.ruleset)
    analysis = analyse(Game(position), solution=solution, time_ms=arguments.time_ms)
    if arguments.json:
        print(json.dumps(analysis.to_data(), indent=2))
    else:
        print(position.diagram(), _summary(analysis, position.turn), sep="\n\n")
    return 0


def _summary(analysis: "Analysis", turn: str) -> str:
    if not analysis.moves:
        return f"The game is over: {_in_words(analysis.outcome)}."
    source = "exact" if analysis.exact else "by search, not exact"
    return "\n".join(
        [
            f"{turn.capitalize()}s to move. Outcome: {_in_words(analysis.outcome)} ({source}).",
            f"Best move: {analysis.best_move}",
            "",
            f"{'move':<7}{'outcome':<12}{'plies':>5}{'score':>8}",
            *(
                f"{row.move!s:<7}{_in_words(row.outcome):<12}{row.plies or '':>5}{row.score:>+8}"
                + ("  but no_progress draws it first" if row.drawn_by_no_progress else "")
                for row in analysis.moves
            ),
        ]
    )


def _in_words(outcome: "Outcome") -> str:
    if outcome is None:
        return "unknown"
    return "draw" if outcome == "draw" else f"{outcome}s win"


def _milliseconds(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= 3_600_000:
        raise argparse.ArgumentTypeError("must be a whole number from 1 to 3600000")
    return int(text)
