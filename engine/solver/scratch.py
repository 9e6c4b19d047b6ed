"""Finished stages, kept on disk so that a solve that is killed resumes where it was."""

import fcntl
import hashlib
import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np

from engine.solution.blocks import BlockFile, DamagedSolution, compress, write_blocks
from engine.solver.arrangements import Arrangements
from engine.solver.cost import CannotSolve
from engine.solver.kernel import Array

_VERSION = 1  # Raise it when a stage's meaning changes: older stages are then computed anew.


def scratch_folder(solution: Path) -> Path:
    return solution.with_suffix(".scratch")


def scratch_size(solution: Path) -> int:
    return sum(path.stat().st_size for path in scratch_folder(solution).glob("*"))


@contextmanager
def sole_solver(solution: Path) -> Iterator[None]:
    """Keeps a second solve of the same table out. The system frees the lock after a kill."""
    solution.parent.mkdir(parents=True, exist_ok=True)
    with solution.with_suffix(".lock").open("a") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise CannotSolve(f"Another solve is already writing {solution}.") from None
        yield


def pack(row: Array) -> bytes:
    return compress(row.data, level=1)


class Scratch:
    """A stage is a file with a block for each arrangement."""

    def __init__(self, solution: Path, arrangements: Arrangements) -> None:
        self.folder = scratch_folder(solution)
        self.folder.mkdir(exist_ok=True)
        self.draft = self.folder / "draft"
        self.written: set[Path] = set()
        numbering = json.dumps([_VERSION, solution.stem, arrangements.orders])
        self._numbering = hashlib.sha256(numbering.encode()).hexdigest()
        self._open: dict[str, BlockFile] = {}

    def has(self, stage: str) -> bool:
        try:
            file = BlockFile(self.folder / stage)
        except DamagedSolution:
            return False
        self._open[stage] = file
        return file.description == self._description(stage)

    def write(self, stage: str, packed_rows: Iterable[bytes]) -> None:
        path = self.folder / stage
        write_blocks(path, self._description(stage), packed_rows, draft=self.draft)
        self.written.add(path)
        self._open[stage] = BlockFile(path)

    def codes(self, stage: str, arrangement: int) -> Array:
        return np.frombuffer(self._open[stage].block(arrangement), np.uint8)

    def plane(self, stage: str, arrangement: int) -> Array:
        return self.codes(stage, arrangement).view(np.uint64)

    def remove(self) -> None:
        self._open.clear()
        shutil.rmtree(self.folder)

    def _description(self, stage: str) -> dict[str, str]:
        return {"stage": stage, "numbering": self._numbering}
