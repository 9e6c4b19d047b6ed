import argparse

from gameserver.cli.errors import CommandFailed

HELP = "Store the AI's answers and act on deadlines. Needed only with REDIS_URL."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> int:
    from django.conf import settings

    from gameserver.runtime.startup import migrate, set_up_django

    set_up_django()
    if not settings.REDIS_URL:
        raise CommandFailed("Set REDIS_URL. Without it, `baghbakri serve` does this work itself.")
    migrate()

    from gameserver.runtime.game_worker import run_game_worker

    return run_game_worker()
