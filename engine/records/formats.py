"""The three formats, and the writer of each."""

from enum import StrEnum

from engine.records.baghchal import write_baghchal
from engine.records.obx import write_obx
from engine.records.pgn import write_pgn
from engine.records.record import Record


class Format(StrEnum):
    PGN = "pgn"
    BAGHCHAL = "baghchal"
    OBX = "obx"


_WRITERS = {Format.PGN: write_pgn, Format.BAGHCHAL: write_baghchal, Format.OBX: write_obx}


def write_record(record: Record, format: Format | str = Format.PGN) -> str:
    """The record as text that ends with a line break. Raises `InexpressibleGame`."""
    return _WRITERS[Format(format)](record)
