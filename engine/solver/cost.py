"""What a solve will take, known before anything is allocated."""

import shutil
from contextlib import suppress
from dataclasses import dataclass
from math import comb
from pathlib import Path

import psutil

from engine.cores import available_cores
from engine.errors import EngineError
from engine.ruleset import Ruleset
from engine.solution.layout import Layout
from engine.solver.symmetry import count_arrangements

_MOST_FREE_POINTS = 30  # A subset must fit the kernels' tables...
_MOST_MOVES = 255  # ...and a position's moves a byte.

# For each position, fitted to solves of both boards. Sizes lean to the high side.
_SLIDING_SECONDS = 170e-9
_PLACEMENT_SECONDS = 5.5e-9
_PACKING_SECONDS = 1e-9
_SLIDING_MEMORY = 3.8
_SLIDING_DISK = 0.5
_PLACEMENT_FILE = 0.026
_PLACEMENT_SCRATCH = 0.062

_START_SECONDS = 3
_ARRANGEMENT_MEMORY = 25_000
_PROCESS_MEMORY = 300_000_000


class CannotSolve(EngineError):
    """The ruleset doesn't fit, the folder can't be written, or a solve is running."""


@dataclass(frozen=True)
class Estimate:
    """Counts are exact, and are of stored (tigers-to-move) positions. The rest is rough."""

    arrangements: int
    sliding_positions: int
    placement_positions: int
    seconds: float
    memory_bytes: int
    file_bytes: int
    disk_bytes: int  # At the peak: the file, and the scratch files that it is made from.

    def check_fits(self, folder: Path, already_written: int = 0) -> None:
        """Raises `CannotSolve` unless this much memory, and disk under `folder`, is free now."""
        if self.memory_bytes > (memory := _free_memory()):
            raise CannotSolve(
                f"This solve needs about {size_text(self.memory_bytes)} of memory, "
                f"and {size_text(memory)} is free."
            )
        folder = folder.absolute()
        nearest = next(path for path in (folder, *folder.parents) if path.exists())
        needed, free = self.disk_bytes - already_written, shutil.disk_usage(nearest).free
        if needed > free:
            raise CannotSolve(
                f"This solve needs about {size_text(needed)} of disk in {folder}, "
                f"and {size_text(free)} is free."
            )


def estimate(ruleset: Ruleset, threads: int | None = None) -> Estimate:
    """Raises `CannotSolve` for stacks, chains, or a board too large for any machine."""
    if ruleset.stack_points:
        raise CannotSolve(
            f"{ruleset.id} has stacks of goats, and the solver's tables hold one goat a point."
        )
    if ruleset.chains:
        raise CannotSolve(
            f"{ruleset.id} has chains of jumps, and the solver's tables hold one jump a turn."
        )
    layout = Layout.of(ruleset)
    moves = sum(map(int.bit_count, ruleset.board.neighbours)) + sum(map(len, ruleset.jumps))
    if layout.free_points > _MOST_FREE_POINTS or moves // 2 > _MOST_MOVES:
        raise CannotSolve(
            f"This board is too large: the solver takes at most {_MOST_FREE_POINTS} points "
            f"besides the tigers', and {_MOST_MOVES} pairs of points a move apart."
        )
    arrangements = count_arrangements(ruleset)
    sliding = arrangements * layout.sliding_size
    placement = arrangements * sum(positions_with(layout, n) for n in range(1, layout.goats))
    cores = min(threads or available_cores(), available_cores())
    largest_arrays = max(sliding * _SLIDING_MEMORY, arrangements * layout.plane_words * 8)
    tables = arrangements * _ARRANGEMENT_MEMORY + (8 + 6 * cores << layout.plane_bits)
    file_bytes = sliding * _SLIDING_DISK + placement * _PLACEMENT_FILE + 10_000
    return Estimate(
        arrangements=arrangements,
        sliding_positions=sliding,
        placement_positions=placement,
        seconds=_START_SECONDS + arrangements * sum(stage_seconds(layout).values()) / cores,
        memory_bytes=round(_PROCESS_MEMORY + tables + largest_arrays),
        file_bytes=round(file_bytes),
        disk_bytes=round(file_bytes + sliding * _SLIDING_DISK + placement * _PLACEMENT_SCRATCH),
    )


def positions_with(layout: Layout, placed: int) -> int:
    """How many positions an arrangement has with this many goats placed."""
    kills = range(min(layout.kills_to_win, placed + 1))
    return sum(comb(layout.free_points, placed - killed) for killed in kills)


def stage_seconds(layout: Layout) -> dict[str, float]:
    """One core's time for one arrangement."""
    placement = sum(positions_with(layout, placed) for placed in range(1, layout.goats))
    return {
        "sliding": layout.sliding_size * _SLIDING_SECONDS,
        "placement": placement * _PLACEMENT_SECONDS,
        "packing": (placement + layout.sliding_size) * _PACKING_SECONDS,
    }


def size_text(size: float) -> str:
    return f"{size / 1e9:,.1f} GB" if size >= 1e9 else f"{max(size / 1e6, 0.1):.3g} MB"


def _free_memory() -> int:
    free = int(psutil.virtual_memory().available)
    # A container sees the host's memory, but is killed at its own limit.
    for limit in ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"):
        with suppress(OSError, ValueError):
            free = min(free, int(Path(limit).read_text()))
    return free
