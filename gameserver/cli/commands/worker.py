import argparse

from gameserver.cli.ports import add_address
from gameserver.failures import CommandFailed

HELP = "Store the AI's answers and act on deadlines. Needed only with REDIS_URL."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_address(parser, port=None, port_help="serve /livez and /metrics there (default: nowhere)")


def run(arguments: argparse.Namespace) -> int:
    from django.conf import settings

    from gameserver.cli.ports import claim_port
    from gameserver.runtime.migrating import database_explained, migrate
    from gameserver.runtime.startup import set_up_django

    set_up_django()
    if not settings.REDIS_URL:
        raise CommandFailed("Set REDIS_URL. Without it, `baghbakri serve` does this work itself.")
    listener = None if arguments.port is None else claim_port(arguments.host, arguments.port)

    from gameserver.runtime.claims import claim_for_serving, use_serving_connections

    with database_explained():
        claim_for_serving()
    migrate()
    use_serving_connections()

    from gameserver.runtime.game_worker import run_game_worker

    return run_game_worker(listener)
