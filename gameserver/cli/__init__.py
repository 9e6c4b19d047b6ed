"""The `baghbakri` command.

Each of `COMMANDS` is a module of `commands`, with `HELP`, `add_arguments(parser)` and
`run(arguments) -> int`. All are imported at every start, so each imports Django, Numba and other
slow things inside `run`.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from engine import EngineError
from gameserver.failures import CommandFailed

COMMANDS = (
    "serve",
    "worker",
    "ai-worker",
    "migrate",
    "backup",
    "restore",
    "move-to-postgres",
    "solve",
    "analyse",
    "review",
    "grade",
    "fit-sides",
    "puzzles",
)


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="baghbakri", description="Tigers and Goats.")
    subcommands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        command = import_module(f"gameserver.cli.commands.{name.replace('-', '_')}")
        subparser = subcommands.add_parser(name, help=command.HELP, description=command.HELP)
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run)
    arguments = parser.parse_args(argv)
    try:
        return int(arguments.run(arguments))
    except (CommandFailed, EngineError) as error:
        print(f"baghbakri: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader left, as `head` does. Python would complain again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
