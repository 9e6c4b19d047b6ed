import argparse

from aiworker import command
from gameserver.failures import CommandFailed

HELP = command.DESCRIPTION
add_arguments = command.add_arguments


def run(arguments: argparse.Namespace) -> int:
    try:
        return command.start(arguments)
    except command.CannotStart as error:
        raise CommandFailed(str(error)) from None
