import argparse
from pathlib import Path

from gameserver.failures import CommandFailed

HELP = "Copy the SQLite database into the PostgreSQL database at DATABASE_URL."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--from", dest="source", type=Path, metavar="FILE", help="default: the data folder's"
    )
    parser.add_argument("--replace", action="store_true", help="delete what PostgreSQL holds")


def run(arguments: argparse.Namespace) -> int:
    from gameserver.runtime.startup import set_up_django

    set_up_django()

    from django.db import connections

    from gameserver.backups.loading import load, stopped
    from gameserver.backups.reading import snapshot_of
    from gameserver.backups.secret_key import advice_on_sharing
    from gameserver.runtime.migrating import database_explained
    from gameserver.settings.storage import database_at

    if connections["default"].vendor != "postgresql":
        raise CommandFailed("Set DATABASE_URL to the new database, as in postgresql://host/games.")
    embedded = database_at("")
    path = arguments.source or embedded["NAME"]
    if not _is_sqlite(path):
        raise CommandFailed(f"There is no SQLite database at {path}. Name it with --from.")
    configured = connections.configure_settings({"default": {**embedded, "NAME": path}})
    connections.settings["sqlite"] = configured["default"]

    source = connections["sqlite"]
    with database_explained(), stopped(source), snapshot_of(source) as contents:
        rows = load(contents, replace=arguments.replace)
    print(f"Copied {rows:,} rows from {path}, which is unchanged.")
    print(f"From now on, start the server with this DATABASE_URL. {advice_on_sharing()}")
    return 0


def _is_sqlite(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(15) == b"SQLite format 3"
    except OSError:
        return False
