import sys
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from engine import BAGH_BAKRI, Position, Ruleset
from engine.data_folder import data_folder
from engine.ruleset_files import load_ruleset
from gameserver.cli.options import RULESET_HELP, positive
from gameserver.cli.progress_line import ProgressLine
from gameserver.failures import CommandFailed

if TYPE_CHECKING:
    from engine.solution import Value

HELP = "Compute the value of every position, for perfect play and exact reviews."


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--ruleset",
        default=BAGH_BAKRI.id,
        help=f"{RULESET_HELP} (default: %(default)s)",
    )
    parser.add_argument("--goats", type=positive, metavar="N", help="play it with N goats")
    parser.add_argument(
        "--purple",
        action="append",
        metavar="LINE",
        help="make a line purple, as in 'c1 b2 a3'; may be repeated",
    )
    parser.add_argument("--threads", type=positive, metavar="N", help="default: one for each core")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--estimate", action="store_true", help="only say what it would take")
    instead.add_argument(
        "--verify",
        nargs="?",
        const=100_000,
        type=positive,
        metavar="N",
        help="check the file, and N random positions against the rules (default: %(const)s)",
    )


def run(arguments: Namespace) -> int:
    from engine.solution import DamagedSolution

    ruleset = _chosen_ruleset(arguments)
    try:
        if arguments.verify:
            _verify(ruleset, arguments.verify)
        else:
            _solve(ruleset, arguments.threads, only_estimate=arguments.estimate)
    except DamagedSolution as damage:
        raise CommandFailed(f"{damage} Solve again to write it anew.") from None
    except OSError as error:
        raise CommandFailed(f"The data folder can't be used: {error}") from None
    return 0


def _chosen_ruleset(arguments: Namespace) -> Ruleset:
    ruleset = load_ruleset(arguments.ruleset)
    if arguments.goats:
        ruleset = replace(ruleset, id=f"{ruleset.id}-{arguments.goats}", goats=arguments.goats)
    return ruleset.with_purple(*arguments.purple) if arguments.purple else ruleset


def _solve(ruleset: Ruleset, threads: int | None, *, only_estimate: bool) -> None:
    from engine.solution import Solution, solution_path
    from engine.solver import estimate, solve
    from engine.solver.cost import size_text

    folder, cost = data_folder(), estimate(ruleset, threads)
    if only_estimate or not solution_path(folder, ruleset).exists():
        print(
            f"Solving {ruleset.id} takes roughly {_duration(cost.seconds)}, "
            f"{size_text(cost.memory_bytes)} of memory and {size_text(cost.disk_bytes)} of disk, "
            f"and leaves a file of up to {size_text(cost.file_bytes)}.",
            flush=True,
        )
    if only_estimate:
        cost.check_fits(folder)
        return
    try:
        with ProgressLine() as line:
            path = solve(
                ruleset,
                folder,
                threads=threads,
                on_progress=lambda at: line.show(at.stage, at.done),
            )
    except KeyboardInterrupt:
        print("Stopped. The same command resumes.", file=sys.stderr)
        raise
    start = Solution(path).value(Position.start(ruleset))
    print(f"{ruleset.id} is solved: with best play it is {_value_text(start)}.")
    print(f"The solution is {path} ({size_text(path.stat().st_size)}).")
    print("A server or an AI worker with this data folder uses it at once, without a restart.")


def _verify(ruleset: Ruleset, count: int) -> None:
    from engine.solution import solution_path
    from engine.solution.store import open_solution
    from engine.solution.verification import Contradiction, contradictions, sample_positions

    path = solution_path(data_folder(), ruleset)
    if not path.exists():
        raise CommandFailed(f"{ruleset.id} is not solved in {data_folder()}. Solve it first.")
    solution = open_solution(path)
    solution.table.file.check_every_block()
    print(f"All {len(solution.table.file):,} blocks of {path} match their checksums.")
    wrong: list[Contradiction] = []
    with ProgressLine() as line:
        for number, position in enumerate(sample_positions(ruleset, count, Random())):
            line.show(f"Checking {count:,} random positions against the rules", number / count)
            wrong += contradictions(solution, [position])
    for each in wrong[:10]:
        found, implied = _value_text(each.found), _value_text(each.implied)
        print(f"{each.position} is given as {found}, but its moves make it {implied}.")
    if wrong:
        raise CommandFailed(f"The solution contradicts the rules. Delete {path} and solve again.")
    print(f"Each value follows from the values after its moves, in {count:,} random positions.")


def _value_text(value: "Value") -> str:
    if value.winner is None:
        return "a draw"
    return f"a win for the {value.winner}s" + (f" in {value.plies} plies" if value.plies else "")


def _duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 100 else f"{seconds / 60:,.0f} min"
