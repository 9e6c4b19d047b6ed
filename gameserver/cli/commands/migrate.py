import argparse

HELP = "Bring the database up to date. `serve` and `worker` do this too, as they start."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(arguments: argparse.Namespace) -> int:
    from gameserver.runtime.migrating import migrate
    from gameserver.runtime.startup import set_up_django

    set_up_django()
    migrate()
    print("The database is up to date.")
    return 0
