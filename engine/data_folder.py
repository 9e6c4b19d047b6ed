"""Finds the folder that holds this installation's data."""

import os
from pathlib import Path

from platformdirs import user_data_path

__all__ = ["data_folder"]


def data_folder() -> Path:
    """Where solutions and the embedded server's data live. It may not exist yet."""
    chosen = os.environ.get("BAGHBAKRI_DATA_DIR")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("baghbakri", False)
