import argparse
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from gameserver.failures import CommandFailed

HELP = "Write the whole database to one file. The server may keep running."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="a new file, such as games.jsonl.gz, or - for standard output")


def run(arguments: argparse.Namespace) -> int:
    from gameserver.runtime.startup import set_up_django

    set_up_django()

    from django.db import connections

    from gameserver.backups.files import write_backup
    from gameserver.backups.reading import snapshot_of
    from gameserver.backups.secret_key import key_notes
    from gameserver.runtime.migrating import database_explained

    try:
        with (
            _destination(arguments.file) as file,
            database_explained(),
            snapshot_of(connections["default"]) as contents,
        ):
            rows = write_backup(contents, key_notes(), file)
    except OSError as error:
        raise CommandFailed(f"Can't write {arguments.file}: {error.strerror}.") from None
    print(f"Backed up {rows:,} rows. The file holds secrets: keep it private.", file=sys.stderr)
    return 0


@contextmanager
def _destination(name: str) -> Iterator[IO[bytes]]:
    """A file gets its name only once it is whole, and only its owner can read it."""
    if name == "-":
        if sys.stdout.isatty():
            raise CommandFailed("A backup is not text. Redirect the output, or name a file.")
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    path = Path(name)
    if path.exists():
        raise CommandFailed(f"{path} exists already. Choose another name.")
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(draft).replace(path)
    finally:
        Path(draft).unlink(missing_ok=True)
