"""A whole solve: the sliding phase, the placement phase a goat at a time, then the file."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from engine.cores import available_cores
from engine.ruleset import Ruleset
from engine.solution import DamagedSolution, solution_path
from engine.solution.blocks import write_blocks
from engine.solution.layout import Layout
from engine.solution.store import open_solution
from engine.solver.arrangements import Arrangements
from engine.solver.cost import CannotSolve, estimate, positions_with, stage_seconds
from engine.solver.kernel import Array
from engine.solver.packing import Packer
from engine.solver.placement import Aim, PlacementPhase, plane_from_sliding
from engine.solver.scratch import Scratch, pack, scratch_size, sole_solver
from engine.solver.sliding import SlidingPhase
from engine.solver.workers import Workers

_SLIDING = "sliding"
_SHARE_OF_PLACEMENT = {Aim.NOT_TO_LOSE: 0.75, Aim.TO_WIN: 0.25}


@dataclass(frozen=True, slots=True)
class Progress:
    """What a solve is doing, and roughly what share of the whole, from 0 to 1, is done."""

    stage: str
    done: float


def solve(
    ruleset: Ruleset,
    folder: Path,
    *,
    threads: int | None = None,
    on_progress: Callable[[Progress], None] = lambda progress: None,
) -> Path:
    """Write the ruleset's solution into a data folder, unless a sound one is there.

    Returns the file's path. Resumes an interrupted solve. Raises `CannotSolve`: at once, if the
    `estimate` exceeds the free memory or disk.
    """
    path = solution_path(folder, ruleset)
    cost = estimate(ruleset, threads)
    try:
        if path.exists():
            on_progress(Progress("Checking the file that is there", 0))
            if _is_sound(path):
                return path
        with sole_solver(path), Workers(threads or available_cores()) as workers:
            cost.check_fits(path.parent, scratch_size(path))
            _Solve(ruleset, path, workers, on_progress).run()
    except (OSError, MemoryError, DamagedSolution) as error:
        cause = "The memory ran out" if isinstance(error, MemoryError) else str(error).rstrip(".")
        raise CannotSolve(f"The solve stopped, and keeps what it finished. {cause}.") from error
    return path


def _is_sound(path: Path) -> bool:
    try:
        open_solution(path).table.file.check_every_block()
    except DamagedSolution:
        return False
    return True


class _Solve:
    def __init__(
        self,
        ruleset: Ruleset,
        path: Path,
        workers: Workers,
        on_progress: Callable[[Progress], None],
    ) -> None:
        self._ruleset, self._path = ruleset, path
        self._workers, self._on_progress = workers, on_progress
        self._layout = Layout.of(ruleset)
        self._arrangements = Arrangements(ruleset)
        self._scratch = Scratch(path, self._arrangements)
        seconds = stage_seconds(self._layout)
        self._share = {stage: time / sum(seconds.values()) for stage, time in seconds.items()}

    def run(self) -> None:
        while True:
            try:
                self._solve_sliding()
                self._solve_placement()
                self._write_file()
                break
            except DamagedSolution as damage:
                if damage.path in self._scratch.written:
                    raise  # It was written just now: the disk is not to be trusted.
                damage.path.unlink()
        self._scratch.remove()
        self._on_progress(Progress("Done", 1))

    def _solve_sliding(self) -> None:
        if self._scratch.has(_SLIDING):
            return

        def report(plies: int) -> None:
            # The longest win isn't known beforehand, but most positions are near the end.
            done = self._share["sliding"] * plies / (plies + 10)
            self._on_progress(Progress(f"Sliding phase, ply {plies} from the end", done))

        self._on_progress(Progress("Sliding phase (a first run compiles for a few seconds)", 0))
        codes = SlidingPhase(self._arrangements, self._layout).solve(self._workers, report)
        self._scratch.write(_SLIDING, self._workers.map(lambda n: pack(codes[n]), len(codes)))

    def _solve_placement(self) -> None:
        phase = PlacementPhase(self._arrangements, self._layout)
        steps = {n: positions_with(self._layout, n) for n in range(self._layout.goats - 1, 0, -1)}
        done = self._share["sliding"]
        for number, aim in enumerate(Aim, start=1):
            share = self._share["placement"] * _SHARE_OF_PLACEMENT[aim]
            for placed, positions in steps.items():
                if not self._scratch.has(stage := f"{aim}-{placed}"):
                    text = f"Placement phase, pass {number} of {len(Aim)}, goat {placed}"
                    self._on_progress(Progress(text, done))
                    after = partial(self._plane, aim, placed + 1)
                    self._scratch.write(stage, phase.step(self._workers, placed, after, pack))
                done += share * positions / sum(steps.values())

    def _plane(self, aim: Aim, placed: int, arrangement: int) -> Array:
        if placed < self._layout.goats:
            return self._scratch.plane(f"{aim}-{placed}", arrangement)
        return plane_from_sliding(self._layout, aim, self._scratch.codes(_SLIDING, arrangement))

    def _write_file(self) -> None:
        packer, count = Packer(self._layout), len(self._arrangements)

        def blocks_of(arrangement: int) -> list[bytes]:
            codes = self._scratch.codes(_SLIDING, arrangement)
            return packer.blocks(codes, lambda aim, placed: self._plane(aim, placed, arrangement))

        def all_blocks() -> Iterator[bytes]:
            for number, blocks in enumerate(self._workers.map(blocks_of, count)):
                done = 1 - self._share["packing"] * (1 - number / count)
                self._on_progress(Progress("Writing the file", done))
                yield from blocks

        description = {
            "ruleset": self._ruleset.to_data(),
            "symmetries": self._arrangements.symmetries,
            "orders": self._arrangements.orders,
        }
        write_blocks(self._path, description, all_blocks(), draft=self._scratch.draft)
