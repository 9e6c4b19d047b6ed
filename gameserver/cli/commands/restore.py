import argparse
import sys
from pathlib import Path

from gameserver.failures import CommandFailed

HELP = "Fill the database from a backup, which may come from SQLite or PostgreSQL."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="a backup, or - for standard input")
    parser.add_argument("--replace", action="store_true", help="delete what the database holds")


def run(arguments: argparse.Namespace) -> int:
    from gameserver.runtime.startup import set_up_django

    try:
        file = sys.stdin.buffer if arguments.file == "-" else Path(arguments.file).open("rb")  # noqa: SIM115
    except OSError as error:
        raise CommandFailed(f"Can't read {arguments.file}: {error.strerror}.") from None
    set_up_django()

    from gameserver.backups.files import BackupReader
    from gameserver.backups.loading import load
    from gameserver.backups.secret_key import adopt_key
    from gameserver.runtime.migrating import database_explained

    with file, database_explained():
        backup = BackupReader(file)
        rows = load(backup.contents, replace=arguments.replace)
    print(f"Restored {rows:,} rows, as they stood at {backup.header['created_at']}.")
    if warning := adopt_key(backup.header):
        print(warning, file=sys.stderr)
    return 0
