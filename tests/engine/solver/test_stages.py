import errno
import os
import signal
import subprocess
import sys

import pytest

from engine.solution import Solutions, solution_path
from engine.solver import CannotSolve, solve
from engine.solver.scratch import scratch_folder, sole_solver
from tests.support.small_board import SMALL, solved_folder

KILLED_HALFWAY = """
import os, signal, sys
from engine.solver import solve
from tests.support.small_board import SMALL

def die(progress):
    if progress.stage == "Placement phase, pass 2 of 2, goat 2":
        os.kill(os.getpid(), signal.SIGKILL)

solve(SMALL, sys.argv[1], on_progress=die)
"""


def sound_bytes():
    return solution_path(solved_folder(), SMALL).read_bytes()


def solve_and_list_stages(folder):
    seen = []
    path = solve(SMALL, folder, on_progress=lambda progress: seen.append(progress.stage))
    assert path.read_bytes() == sound_bytes()
    assert not scratch_folder(path).exists()
    return list(dict.fromkeys(seen))


def interrupt_while_writing(folder):
    def interrupt(progress):
        if progress.stage == "Writing the file":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        solve(SMALL, folder, on_progress=interrupt)


def test_progress_rises_from_nothing_to_all(tmp_path):
    done = []
    solve(SMALL, tmp_path, on_progress=lambda progress: done.append(round(progress.done, 9)))

    assert done == sorted(done)
    assert (done[0], done[-1]) == (0, 1)


def test_a_killed_solve_resumes_where_it_was(tmp_path, pytestconfig):
    command = [sys.executable, "-c", KILLED_HALFWAY, tmp_path]
    assert subprocess.run(command, cwd=pytestconfig.rootpath).returncode == -signal.SIGKILL

    assert solve_and_list_stages(tmp_path) == [
        "Placement phase, pass 2 of 2, goat 2",
        "Placement phase, pass 2 of 2, goat 1",
        "Writing the file",
        "Done",
    ]


def test_half_a_file_is_never_seen(tmp_path):
    interrupt_while_writing(tmp_path)

    assert not solution_path(tmp_path, SMALL).exists()
    assert Solutions(tmp_path).keys() == []


@pytest.mark.parametrize("offset", [35, -40], ids=["in a block", "in the index"])
def test_a_damaged_stage_is_computed_anew(tmp_path, offset):
    interrupt_while_writing(tmp_path)
    stage = scratch_folder(solution_path(tmp_path, SMALL)) / "not-to-lose-3"
    data = bytearray(stage.read_bytes())
    data[offset] ^= 1
    stage.write_bytes(data)

    stages = solve_and_list_stages(tmp_path)

    assert set(stages) == {"Placement phase, pass 1 of 2, goat 3", "Writing the file", "Done"}


def test_a_sound_file_is_kept(tmp_path):
    solve(SMALL, tmp_path)

    assert solve_and_list_stages(tmp_path) == ["Checking the file that is there"]


def test_a_file_with_a_damaged_block_is_replaced(tmp_path):
    data = bytearray(sound_bytes())
    data[40] ^= 1
    solve(SMALL, tmp_path).write_bytes(data)

    assert solve_and_list_stages(tmp_path)[-1] == "Done"


def test_a_second_solve_of_the_same_table_is_refused(tmp_path):
    with sole_solver(solution_path(tmp_path, SMALL)), pytest.raises(CannotSolve, match="already"):
        solve(SMALL, tmp_path)


def test_a_disk_that_fills_up_is_named(tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", fail)

    with pytest.raises(CannotSolve, match="No space left"):
        solve(SMALL, tmp_path)
    assert list(scratch_folder(solution_path(tmp_path, SMALL)).iterdir()) == []
