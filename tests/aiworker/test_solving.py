import sys
from dataclasses import replace

import psutil
import pytest

from aiworker.solving import advice, solve_in_background, unsolved
from engine.solution import solution_path
from engine.solver.scratch import sole_solver
from tests.support.processes import Command, Redis, Web, eventually, site_environment
from tests.support.small_board import SMALL

pytestmark = pytest.mark.slow


def test_each_missing_solution_is_made_once_and_a_refusal_stops_no_other(
    tmp_path, monkeypatch, capfd
):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path))
    taken, twin = replace(SMALL, id="taken", goats=4), replace(SMALL, id="twin", opening_goats=2)
    said = []

    with sole_solver(solution_path(tmp_path, taken)):
        solve_in_background([taken, SMALL, twin])
        eventually(lambda: said.append(capfd.readouterr().out) or "in use" in "".join(said))

    assert unsolved([taken, SMALL, twin]) == [taken]
    assert "taken is left unsolved. Another solve is already writing" in "".join(said)
    assert "twin" not in "".join(said)


def test_the_start_up_message_names_what_is_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("BAGHBAKRI_DATA_DIR", str(tmp_path))

    assert advice("baghbakri serve") == (
        "Not solved yet: bagh-bakri, bagh-chal, aadu-puli. For exact reviews and a perfect "
        "level 8, start with `baghbakri serve --solve`."
    )


def assert_solves_at_low_priority_until_it_is_killed(process):
    children = psutil.Process(process.popen.pid).children()
    [solver] = [child for child in children if "aiworker.solving" in child.cmdline()]
    assert solver.nice() == 19

    process.popen.kill()

    def has_ended():
        try:
            return solver.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    eventually(has_ended, what="the solver to end")
    assert "is solved" not in process.output


def test_serve_solves_in_the_background(tmp_path):
    web = Web(site_environment(tmp_path))
    web.command.append("--solve")
    with web:
        eventually(lambda: "Solving bagh-bakri in the background" in web.output)
        assert "Not solved yet" not in web.output
        assert_solves_at_low_priority_until_it_is_killed(web)


def test_an_ai_worker_solves_in_the_background(tmp_path):
    with Redis() as redis:
        environment = site_environment(tmp_path, REDIS_URL=redis.url)
        options = {"ready": "Solving bagh-bakri", "program": (sys.executable, "-m", "aiworker")}
        with Command("--solve", environment=environment, **options) as worker:
            assert_solves_at_low_priority_until_it_is_killed(worker)
