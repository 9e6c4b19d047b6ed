import re
from pathlib import Path

from engine.records import write_record
from tests.support.records import read_one

PAGE = (Path(__file__).parents[3] / "docs" / "records.md").read_text("utf-8")
PYTHON, PGN, OBX, _ = re.findall(r"```\w*\n(.*?)```", PAGE, re.DOTALL)


def test_the_python_example_runs():
    exec(PYTHON, {})


def test_the_sample_records_are_what_we_write():
    assert write_record(read_one(PGN)) == PGN
    assert write_record(read_one(OBX), "obx") == OBX
