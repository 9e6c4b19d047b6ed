from functools import cache
from pathlib import Path

from engine.data_folder import data_folder
from engine.solution import Solutions


def solutions() -> Solutions:
    """The solutions in the data folder, shared by all of this process's tasks."""
    return _solutions_in(data_folder())


@cache
def _solutions_in(folder: Path) -> Solutions:
    return Solutions(folder)
