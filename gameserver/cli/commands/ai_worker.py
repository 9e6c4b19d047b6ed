import argparse

from aiworker.service import options
from gameserver.failures import CommandFailed

HELP = options.DESCRIPTION
add_arguments = options.add_arguments


def run(arguments: argparse.Namespace) -> int:
    try:
        return options.start(arguments)
    except options.CannotStart as error:
        raise CommandFailed(str(error)) from None
