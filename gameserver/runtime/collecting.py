"""Keeps the garbage collector's pauses short in a process that holds many connections."""

import gc
import sys
from datetime import datetime

COLLECT_SECONDS = 0.2
_GROWTH_BEFORE_A_FULL_PASS = 1.5


class Collector:
    """Python collects when objects have grown in number. Where each that comes replaces one that
    goes, as with long polls, young ones pile up uncounted, and one pass then walks them all.
    """

    def __init__(self) -> None:
        self._blocks_in_use = sys.getallocatedblocks()

    def collect(self, now: datetime) -> None:
        gc.collect(1)
        if sys.getallocatedblocks() > self._blocks_in_use * _GROWTH_BEFORE_A_FULL_PASS:
            gc.collect()
            self._blocks_in_use = sys.getallocatedblocks()
