"""Times a whole solve in a temporary folder, then look-ups in its file.

python -m benchmarks.solve [--ruleset ID] [--lookups-only]
"""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import mean, quantiles

from engine import BAGH_BAKRI, RULESETS, Position, Ruleset
from engine.cores import available_cores
from engine.data_folder import data_folder
from engine.solution import Solution, solution_path
from engine.solution.verification import sample_positions
from engine.solver import estimate
from engine.solver.scratch import scratch_size

LOOKUPS = 4000


def time_solve(ruleset: Ruleset, folder: Path) -> None:
    """Runs the command as a new user would: with nothing compiled yet."""
    path, cost, disk = solution_path(folder, ruleset), estimate(ruleset), 0
    settings = {"BAGHBAKRI_DATA_DIR": str(folder), "NUMBA_CACHE_DIR": str(folder / "numba")}
    command = [sys.executable, "-m", "gameserver", "solve", "--ruleset", ruleset.id]
    started = time.perf_counter()
    with subprocess.Popen(command, env=os.environ | settings) as process:
        while process.poll() is None:
            with suppress(FileNotFoundError):
                disk = max(disk, scratch_size(path))
            time.sleep(0.1)
    seconds = time.perf_counter() - started
    if process.returncode:
        sys.exit(process.returncode)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    cores = (usage.ru_utime + usage.ru_stime) / seconds
    print(f"\n{cores:.2f} of {available_cores()} cores were busy.")
    for name, measured, estimated in (
        ("seconds", seconds, cost.seconds),
        ("peak memory, MB", memory / 1e6, cost.memory_bytes / 1e6),
        ("peak disk, MB", disk / 1e6, cost.disk_bytes / 1e6),
        ("file, MB", path.stat().st_size / 1e6, cost.file_bytes / 1e6),
    ):
        print(f"{name:16} {measured:8.0f}  {measured / estimated:.2f} times the estimate")


def time_lookups(ruleset: Ruleset, folder: Path) -> None:
    """`move_values` of random positions, each with no block unpacked yet."""
    solution = Solution(solution_path(folder, ruleset))
    looking_up, playing = defaultdict(list), defaultdict(list)
    for position in sample_positions(ruleset, LOOKUPS, Random(1)):
        kind = f"{'placement' if position.goats_in_shed else 'sliding'}, {position.turn}s to move"
        solution.table.block.cache_clear()
        started = time.perf_counter()
        solution.move_values(position)
        middle = time.perf_counter()
        _play_every_move(position)
        playing[kind].append(time.perf_counter() - middle)
        looking_up[kind].append(middle - started)
    print("\nAll the moves of a position")
    for kind, seconds in sorted(looking_up.items()):
        print(
            f"{kind:26} mean {mean(seconds) * 1e3:.2f} ms, "
            f"99th percentile {quantiles(seconds, n=100)[-1] * 1e3:.2f} ms, "
            f"{sum(seconds) / sum(playing[kind]):.0f} times as long as only playing them"
        )


def _play_every_move(position: Position) -> None:
    for move in position.legal_moves():
        position.after(move)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ruleset", choices=RULESETS, default=BAGH_BAKRI.id)
    parser.add_argument("--lookups-only", action="store_true", help="in the data folder's file")
    arguments = parser.parse_args()
    ruleset = RULESETS[arguments.ruleset]
    if arguments.lookups_only:
        if not solution_path(data_folder(), ruleset).exists():
            sys.exit(f"Run `baghbakri solve --ruleset {ruleset.id}` first.")
        time_lookups(ruleset, data_folder())
        return
    with tempfile.TemporaryDirectory() as folder:
        time_solve(ruleset, Path(folder))
        time_lookups(ruleset, Path(folder))


if __name__ == "__main__":
    main()
