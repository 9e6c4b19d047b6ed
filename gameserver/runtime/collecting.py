"""Keeps the garbage collector's pauses short in a process that holds many connections."""

import asyncio
import gc
import sys

_YOUNG_EVERY_SECONDS = 0.2
_GROWTH_BEFORE_A_FULL_PASS = 1.5


async def collect_in_small_steps() -> None:
    """Python collects when objects have grown in number. Where each that comes replaces one that
    goes, as polls do, the young ones pile up uncounted, and one pass then walks them all.
    """
    after_full_pass = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_YOUNG_EVERY_SECONDS)
        gc.collect(1)
        if sys.getallocatedblocks() > after_full_pass * _GROWTH_BEFORE_A_FULL_PASS:
            gc.collect()
            after_full_pass = sys.getallocatedblocks()
