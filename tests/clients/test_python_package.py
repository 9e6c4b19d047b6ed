"""The library as a user gets it: installed by itself, and running the code in the docs."""

import subprocess
import sys
import tomllib

from tests.end_to_end.test_installing import git_url, uv
from tests.examples.programs import challenge, environment, play_out
from tests.support.processes import ROOT, Command
from tests.test_docs import code_in

PACKAGE = ROOT / "clients/python"
USUAL_URL = "http://127.0.0.1:8000"


def installed(folder, *requirements):
    python = folder / "venv/bin/python"
    uv("venv", "--python", sys.executable, folder / "venv")
    uv("pip", "install", "--python", python, *requirements)
    return python


def run(python, code, site, folder):
    command = [python, "-I", "-c", code.replace(USUAL_URL, site.url)]
    return subprocess.check_output(command, cwd=folder, env=environment(), text=True, timeout=120)


def test_from_a_wheel_on_its_lowest_dependencies_it_runs_the_readmes_bot(site, tmp_path):
    uv("build", "--out-dir", tmp_path, PACKAGE)
    needs = tomllib.loads((PACKAGE / "pyproject.toml").read_text())["project"]["dependencies"]
    lowest = [need.split(",")[0].replace(">=", "==") for need in needs]
    python = installed(tmp_path, *tmp_path.glob("*.whl"), *lowest)
    account, user, code = site.register(is_bot=True), site.guest(), code_in("README.md", "python")

    with Command(
        program=[python, "-I", "-c", code.replace(USUAL_URL, site.url)],
        environment=environment(BAGHBAKRI_TOKEN=account.token),
        ready="is taking challenges",
        cwd=tmp_path,
    ):
        game_id = challenge(user, account, ruleset="bagh-chal", side="goat")["game_id"]
        assert play_out(user, game_id, "goat")["status"] == "finished"

    assert len([line for line in code.splitlines() if line]) <= 10


def test_from_a_git_url_it_brings_nothing_of_the_server_and_plays_a_game(site, tmp_path):
    source = f"{git_url(tmp_path)}#subdirectory=clients/python"
    python = installed(tmp_path, "-c", ROOT / "requirements-dev.txt", source)

    assert "winner" in run(python, code_in(PACKAGE / "README.md", "python"), site, tmp_path)
    packages = {path.name for path in tmp_path.glob("venv/lib/*/site-packages/*")}
    assert not packages & {"django", "numba", "numpy", "engine", "rooms"}
    assert list(tmp_path.glob("venv/lib/*/site-packages/baghbakri_client/py.typed"))


def test_the_guides_asyncio_example_runs(site):
    code = code_in("docs/clients.md", "python")
    command = [sys.executable, "-c", code.replace(USUAL_URL, site.url)]

    assert "winner" in subprocess.check_output(command, env=environment(), text=True, timeout=120)
