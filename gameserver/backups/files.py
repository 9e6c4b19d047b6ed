"""The backup file: gzipped JSON, one value a line.

A header comes first. Each table is an object that names its columns, then one array a row. The
last line counts the rows, so that a file that was cut short is never taken for a whole one.
"""

import base64
import gzip
import json
import zlib
from collections.abc import Iterator, Mapping
from datetime import date, time, timedelta
from decimal import Decimal
from typing import IO, Any
from uuid import UUID

from django.utils import timezone
from django.utils.duration import duration_iso_string

from gameserver.backups.contents import Contents, Table
from gameserver.failures import CommandFailed

FORMAT = "baghbakri-backup"
VERSION = 1


def write_backup(contents: Contents, notes: Mapping[str, Any], file: IO[bytes]) -> int:
    """`notes` join the header. Counts the rows."""
    encode, count = json.JSONEncoder(default=_as_text, separators=(",", ":")).encode, 0
    header = {"format": FORMAT, "version": VERSION, "created_at": timezone.now(), **notes}
    with gzip.open(file, "wt", compresslevel=3, encoding="ascii", newline="\n") as lines:
        print(encode({**header, "migrations": contents.migrations}), file=lines)
        for table in contents.tables:
            print(encode({"table": table.name, "columns": table.columns}), file=lines)
            for row in table.rows:
                lines.write(encode(row) + "\n")
                count += 1
        print(encode({"rows": count}), file=lines)
    return count


def _as_text(value: object) -> str:
    """What the value's field reads back. Django's own encoder would drop microseconds."""
    match value:
        case date() | time():
            return value.isoformat()
        case timedelta():
            return duration_iso_string(value)
        case bytes() | memoryview():
            return base64.b64encode(value).decode()
        case UUID() | Decimal():
            return str(value)
    raise TypeError(f"A backup can't hold a {type(value).__name__}.")


class BackupReader:
    def __init__(self, file: IO[bytes]) -> None:
        self._lines = _values_in(file)
        self._rows_read = 0
        header = next(self._lines, None)
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise CommandFailed("This file is not one that `baghbakri backup` wrote.")
        if header.get("version") != VERSION:
            raise CommandFailed("This backup comes from a later release. Upgrade Bagh-Bakri first.")
        self.header: dict[str, Any] = header
        try:
            migrations = [(str(app), str(name)) for app, name in header["migrations"]]
        except (KeyError, TypeError, ValueError):
            raise damaged("its header lists no migrations") from None
        self.contents = Contents(migrations, self._tables())

    def _tables(self) -> Iterator[Table]:
        self._line = next(self._lines, None)
        while isinstance(self._line, dict) and self._line.keys() >= {"table", "columns"}:
            yield Table(self._line["table"], self._line["columns"], self._rows())
        # Reading on to the end also makes gzip compare its checksum.
        if self._line != {"rows": self._rows_read} or next(self._lines, None) is not None:
            raise damaged("rows are missing")

    def _rows(self) -> Iterator[list[Any]]:
        while isinstance(line := next(self._lines, None), list):
            self._rows_read += 1
            yield line
        self._line = line


def _values_in(file: IO[bytes]) -> Iterator[Any]:
    try:
        with gzip.open(file) as lines:
            yield from map(json.loads, lines)
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise damaged(error) from None


def damaged(cause: object) -> CommandFailed:
    return CommandFailed(f"The file is damaged, or is no backup, so nothing changed: {cause}")
