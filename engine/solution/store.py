"""Finds and opens the solutions in a data folder."""

import logging
import threading
from dataclasses import dataclass
from pathlib import Path

from engine.ruleset import Ruleset
from engine.solution.blocks import DamagedSolution
from engine.solution.key import solution_key
from engine.solution.lookup import Solution

logger = logging.getLogger(__name__)

_SUBFOLDER = "solutions"
_SUFFIX = ".solution"


def solution_path(folder: Path, ruleset: Ruleset) -> Path:
    """Where this ruleset's solution belongs in a data folder."""
    return Path(folder, _SUBFOLDER, solution_key(ruleset) + _SUFFIX)


@dataclass
class _Seen:
    stamp: tuple[int, ...]
    solution: Solution | None


class Solutions:
    """The usable solutions in a data folder, as it is now. Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        self._folder = Path(folder, _SUBFOLDER)
        self._seen: dict[str, _Seen] = {}
        self._lock = threading.Lock()

    def find(self, ruleset: Ruleset) -> Solution | None:
        """Costs one `stat`, unless the file has changed. A refused file is logged once."""
        return self._find(solution_key(ruleset))

    def keys(self) -> list[str]:
        """The `solution_key` of each usable solution."""
        try:
            keys = sorted(path.stem for path in self._folder.glob(f"*{_SUFFIX}"))
        except OSError:
            return []
        return [key for key in keys if self._find(key)]

    def _find(self, key: str) -> Solution | None:
        path = self._folder / (key + _SUFFIX)
        with self._lock:
            try:
                status = path.stat()
            except OSError:
                self._seen.pop(key, None)
                return None
            stamp = (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            seen = self._seen.get(key)
            try:
                if seen is None or seen.stamp != stamp:
                    seen = self._seen[key] = _Seen(stamp, open_solution(path))
                if seen.solution and seen.solution.damage:
                    raise seen.solution.damage
            except DamagedSolution as damage:
                logger.warning("%s Search takes over; `baghbakri solve` writes it anew.", damage)
                seen = self._seen[key] = _Seen(stamp, None)
            return seen.solution


def open_solution(path: Path) -> Solution:
    """Raises `DamagedSolution`, also for a file that solves other rules than its name says."""
    solution = Solution(path)
    if solution.key != path.stem:
        raise DamagedSolution(path, f"it solves other rules ({solution.key})")
    return solution
