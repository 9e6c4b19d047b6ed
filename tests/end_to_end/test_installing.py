import subprocess
import sys

import pytest

from tests.support.api import Api
from tests.support.processes import ROOT, Missing, Web, site_environment


def uv(*arguments):
    done = subprocess.run(
        [sys.executable, "-m", "uv", *map(str, arguments)], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


def wheel(folder):
    uv("build", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        raise Missing("This is not a git checkout: use `git clone`.")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_installed_outside_the_checkout_it_plays_a_game(source, tmp_path):
    programs = tmp_path / "venv/bin"
    uv("venv", "--python", sys.executable, programs.parent)
    uv(
        "pip",
        "install",
        "--python",
        programs / "python",
        "-c",
        ROOT / "requirements.txt",
        source(tmp_path),
    )

    with Web(
        site_environment(tmp_path / "data"),
        program=[programs / "baghbakri"],
        cwd=tmp_path,
        migrates=True,
    ) as web:
        me = Api(web.url).guest()
        game = me.post("/games", opponent="ai", ai_level=2)
        path = f"/games/{game['id']}"
        while game["status"] == "active":
            if game["turn"] == "goat":
                me.play(game, game["legal_moves"][0])
            assert me.get(f"{path}/events", after=game["last_event_id"], wait_seconds=60)["results"]
            game = me.get(path)

        assert game["status"] == "finished"
        assert {"code": "ne", "name": "नेपाली"} in me.get("/languages")["results"]
        assert me.request("GET", f"{web.url}/translations/ne.js", expect=200).content
        for page in (
            "/",
            "/docs",
            "/admin/login/",
            "/static/web/css/site.css",
            "/library/element.js",
            f"/api/v1{path}/picture.png",
        ):
            me.request("GET", web.url + page, expect=200)
