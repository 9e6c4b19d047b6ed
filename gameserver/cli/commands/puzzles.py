import argparse
import sys
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

from engine import AADU_PULI, BAGH_BAKRI, BAGH_CHAL, Ruleset
from engine.data_folder import data_folder
from engine.puzzles.collection import SHIPPED_FILE, read_puzzles, write_puzzles
from engine.puzzles.puzzle import Puzzle
from gameserver.cli.progress_line import ProgressLine
from gameserver.failures import CommandFailed

if TYPE_CHECKING:
    from engine.solution import Solution, Solutions

HELP = "Mine puzzles from games, or check them against the solutions."

_RULESETS = {ruleset.id: ruleset for ruleset in (BAGH_BAKRI, BAGH_CHAL, AADU_PULI)}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True)
    mine = actions.add_parser("mine", help="find puzzles; the defaults give the shipped ones")
    mine.add_argument("file", type=Path, metavar="FILE", help="where to write them, as .jsonl.xz")
    mine.add_argument("--seed", type=int, default=1, help="(default: %(default)s)")
    mine.add_argument(
        "--each",
        type=_count,
        default=180,
        metavar="N",
        help="puzzles for each ruleset, side and phase (default: %(default)s)",
    )
    mine.add_argument(
        "--ruleset", action="append", choices=_RULESETS, help="may be repeated (default: all)"
    )
    check = actions.add_parser("check", help="check every move of every puzzle")
    check.add_argument(
        "file",
        type=Path,
        nargs="?",
        default=SHIPPED_FILE,
        metavar="FILE",
        help="(default: the shipped puzzles)",
    )


def run(arguments: argparse.Namespace) -> int:
    from engine.solution import Solutions

    solutions = Solutions(data_folder())
    if arguments.action == "check":
        return _check(read_puzzles(arguments.file), solutions)
    return _mine(arguments, solutions)


def _mine(arguments: argparse.Namespace, solutions: "Solutions") -> int:
    from engine.puzzles.mining import KINDS, Miner
    from engine.search.searching import warm_up

    rulesets = [_RULESETS[name] for name in dict.fromkeys(arguments.ruleset or _RULESETS)]
    solved = {ruleset: _solution(ruleset, solutions) for ruleset in rulesets}
    try:
        arguments.file.open("a").close()  # Better to fail now than after minutes of work.
    except OSError as error:
        raise CommandFailed(f"Can't write {arguments.file}: {error.strerror}.") from None
    warm_up(lambda message: print(message, file=sys.stderr))
    miner, wanted = Miner(arguments.seed), len(rulesets) * len(KINDS) * arguments.each
    puzzles: list[Puzzle] = []
    with ProgressLine() as progress:
        for ruleset, solution in solved.items():
            for puzzle in miner.mine(ruleset, solution, arguments.each):
                puzzles.append(puzzle)
                progress.show(ruleset.id, len(puzzles) / wanted)
    write_puzzles(arguments.file, puzzles)
    print(f"Wrote {len(puzzles)} puzzles to {arguments.file}.")
    return 0


def _check(puzzles: list[Puzzle], solutions: "Solutions") -> int:
    from engine.puzzles.checking import faults_of, likeness

    starts = Counter(likeness(puzzle.position) for puzzle in puzzles)
    faults = [
        f"{start}: {count} puzzles start here." for start, count in starts.items() if count > 1
    ]
    with ProgressLine() as progress:
        for number, puzzle in enumerate(puzzles):
            solution = _solution(puzzle.position.ruleset, solutions)
            faults += [f"{puzzle.id}: {fault}" for fault in faults_of(puzzle, solution)]
            progress.show(puzzle.position.ruleset.id, number / len(puzzles))
    print(*faults, f"Checked {len(puzzles)} puzzles. Faults: {len(faults)}.", sep="\n")
    return 1 if faults else 0


def _solution(ruleset: Ruleset, solutions: "Solutions") -> "Solution":
    if (solution := solutions.find(ruleset)) is None:
        raise CommandFailed(
            f"{ruleset.id} is not solved here. Run `baghbakri solve --ruleset {ruleset.id}` first."
        )
    return solution


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError("must be a whole number from 1")
    return int(text)
