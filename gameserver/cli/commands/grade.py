import argparse
import json
import shlex
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, redirect_stdout
from random import Random
from typing import TYPE_CHECKING, Any

from engine import BAGH_BAKRI, GOAT, TIGER
from engine.cores import available_cores
from engine.data_folder import data_folder
from engine.ruleset_files import load_ruleset
from engine.search.levels import ALL_LEVELS
from gameserver.cli.agents import program_agent, python_agent
from gameserver.cli.options import RULESET_HELP, positive
from gameserver.failures import CommandFailed

if TYPE_CHECKING:
    from engine.learning import Grade, Question
    from engine.solution import Solution

HELP = "Score an agent by the share of its moves that lose value, beside the AI's levels."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    agent = parser.add_mutually_exclusive_group()
    agent.add_argument(
        "agent",
        nargs="?",
        metavar="AGENT",
        help="module:function or file.py:function, from an engine.Game to a move",
    )
    agent.add_argument(
        "--program",
        metavar="COMMAND",
        help="instead, a program that answers each line of JSON with a line that holds its move",
    )
    parser.add_argument(
        "--ruleset", default=BAGH_BAKRI.id, help=f"{RULESET_HELP} (default: %(default)s)"
    )
    parser.add_argument(
        "--positions", type=positive, default=1000, metavar="N", help="default: %(default)s"
    )
    parser.add_argument(
        "--levels",
        nargs="*",
        type=int,
        choices=[level.ai_level for level in ALL_LEVELS],
        default=range(1, 7),
        metavar="LEVEL",
        help="the levels to compare with, from 0 to 8, or none (default: 1 to 6)",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    from engine.learning import fixed_sample
    from engine.solution import DamagedSolution, Solutions

    ruleset = load_ruleset(arguments.ruleset)
    if (solution := Solutions(data_folder()).find(ruleset)) is None:
        raise CommandFailed(
            f"Grades need the solution of {ruleset.id}, which is not in {data_folder()}. "
            f"Run: baghbakri solve --ruleset {shlex.quote(arguments.ruleset)}"
        )
    try:
        sample = fixed_sample(ruleset, solution, arguments.positions)
    except DamagedSolution as damage:
        raise CommandFailed(f"{damage} Solve again to write it anew.") from None
    if not sample:
        raise CommandFailed(f"No move that loses value was found in {ruleset.id}.")

    grades = _of_agent(arguments, sample) | _of_rivals(arguments.levels, sample, solution)
    rows = [_row(name, found) for name, found in grades.items()]
    if arguments.json:
        print(json.dumps({"ruleset": ruleset.id, "positions": len(sample), "grades": rows}))
    else:
        print(f"Moves that lose value, in {len(sample):,} positions of {ruleset.id} that have one:")
        print(f"\n{'':<10}{'all':>8}{'+/-':>8}{'goats':>8}{'tigers':>8}")
        print(*map(_line, rows), sep="\n")
    return 0


def _of_agent(arguments: argparse.Namespace, sample: "list[Question]") -> "dict[str, Grade]":
    from engine.learning import grade

    name, command = arguments.agent, arguments.program
    if name is None and command is None:
        return {}
    # What an agent prints must not mix with the grades.
    with (
        redirect_stdout(sys.stderr),
        program_agent(command) if name is None else nullcontext(python_agent(name)) as agent,
    ):
        found = grade(agent, sample)
        if found.illegal:
            print(f"{len(found.illegal):,} illegal answers count as errors. {found.illegal[0]}")
    return {"agent": found}


def _of_rivals(
    levels: list[int], sample: "list[Question]", solution: "Solution"
) -> "dict[str, Grade]":
    from engine.learning import grade
    from engine.search.player import choose_move
    from engine.search.searching import warm_up

    def of_level(level: int) -> "Grade":
        return grade(lambda game: choose_move(game, level, solution=solution).move, sample)

    if levels:
        warm_up(lambda message: print(message, file=sys.stderr))
    choose = Random(0).choice
    grades = {"random": grade(lambda game: choose(game.legal_moves()), sample)}
    with ThreadPoolExecutor(available_cores()) as threads:
        for level, found in zip(levels, threads.map(of_level, levels), strict=True):
            grades[f"level {level}"] = found
    return grades


def _row(name: str, found: "Grade") -> dict[str, Any]:
    return {
        "name": name,
        "share": found.share(),
        "standard_error": found.standard_error,
        "as_goats": found.share(GOAT),
        "as_tigers": found.share(TIGER),
        "illegal": len(found.illegal),
    }


def _line(row: dict[str, Any]) -> str:
    shares = (row[column] for column in ("share", "standard_error", "as_goats", "as_tigers"))
    return f"{row['name']:<10}" + "".join(
        f"{'-':>8}" if share is None else f"{share:>8.1%}" for share in shares
    )
