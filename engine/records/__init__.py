"""Games as text: our PGN-style record, and the formats of `baghchal` and OBX.

The names in `__all__` are public and keep working from release to release.
"""

from engine.records.baghchal import read_baghchal_position, write_baghchal_position
from engine.records.decoding import decode_text
from engine.records.errors import InexpressibleGame, InvalidRecord
from engine.records.formats import Format, write_record
from engine.records.obx import ObxPosition, read_obx_position, write_obx_move
from engine.records.reading import read_records
from engine.records.record import Ending, Ply, Record

__all__ = [
    "Ending",
    "Format",
    "InexpressibleGame",
    "InvalidRecord",
    "ObxPosition",
    "Ply",
    "Record",
    "decode_text",
    "read_baghchal_position",
    "read_obx_position",
    "read_records",
    "write_baghchal_position",
    "write_obx_move",
    "write_record",
]
