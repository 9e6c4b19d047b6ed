import gzip
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from io import BytesIO
from uuid import UUID

import pytest
from django.db import models

from gameserver.backups.contents import Contents, Table, models_after
from gameserver.backups.files import BackupReader, write_backup
from gameserver.failures import CommandFailed


def written(*tables):
    file = BytesIO()
    write_backup(Contents([], iter(tables)), {}, file)
    return file.getvalue()


def rows_in(content):
    return {
        table.name: list(table.rows) for table in BackupReader(BytesIO(content)).contents.tables
    }


@pytest.mark.parametrize(
    ("field", "value"),
    [
        (models.DateTimeField(), datetime(2030, 1, 1, 12, 0, 0, 123456, UTC)),
        (models.DateField(), date(2030, 1, 1)),
        (models.TimeField(), time(1, 2, 3, 456789)),
        (models.DurationField(), timedelta(days=-1, microseconds=7)),
        (models.BinaryField(), bytes(range(256))),
        (models.UUIDField(), UUID(int=2**127)),
        (models.DecimalField(max_digits=30, decimal_places=20), Decimal("0.12345678901234567891")),
        (models.FloatField(), 0.1 + 0.2),
        (models.TextField(), 'बाघ\n\r\u2028"\\'),
        (models.JSONField(), {"rows": [2**70, None, "1"]}),
    ],
)
def test_every_kind_of_field_reads_its_value_back_exactly(field, value):
    [[stored]] = rows_in(written(Table("table", ["column"], [[value]])))["table"]

    assert field.to_python(stored) == value


def test_no_cut_and_no_changed_byte_passes_with_other_rows():
    whole = written(Table("empty", ["a"], []), Table("numbers", ["a"], [[n] for n in range(50)]))
    cuts = [whole[:length] for length in range(len(whole))]
    # The first ten bytes are gzip's header, with a time that nothing checks.
    changes = [
        whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in range(10, len(whole))
    ]

    for damaged in cuts + changes:
        try:
            assert rows_in(damaged) == rows_in(whole)
        except CommandFailed:
            continue
        assert damaged not in cuts


def test_a_missing_line_is_noticed():
    lines = gzip.decompress(written(Table("numbers", ["a"], [[1], [2]]))).splitlines(keepends=True)

    for missing in range(len(lines)):
        with pytest.raises(CommandFailed):
            rows_in(gzip.compress(b"".join(lines[:missing] + lines[missing + 1 :])))


def test_what_a_later_release_wrote_asks_for_an_upgrade():
    later = gzip.decompress(written()).replace(b'"version":1', b'"version":2')

    with pytest.raises(CommandFailed, match="Upgrade"):
        rows_in(gzip.compress(later))
    with pytest.raises(CommandFailed, match="Upgrade"):
        models_after([("games", "0999_from_the_future")])
