"""The JavaScript library as its users get it: packed, and installed in a project of its own."""

import json
import shutil
import subprocess
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from standardwebhooks import Webhook

from tests.support.oauth import CALLBACK, App, Browser
from tests.support.processes import ROOT, Missing

SECRET, OTHER_SECRET = "whsec_" + "a" * 32, "whsec_" + "b" * 32


def run(*command, cwd, stdin=None):
    done = subprocess.run(
        command, cwd=cwd, input=stdin, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    if not (ROOT / "node_modules/typescript").exists():
        raise Missing("Node.js is missing: `apt install nodejs npm`, then run scripts/test again.")
    folder = tmp_path_factory.mktemp("project")
    shutil.copytree(Path(__file__).with_name("javascript"), folder, dirs_exist_ok=True)
    (folder / "package.json").write_text('{"type": "module"}')
    run("npm", "pack", "--pack-destination", folder, cwd=ROOT / "clients/javascript")
    [package] = folder.glob("*.tgz")
    run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", package, cwd=folder)
    return folder


def test_typescript_catches_mistakes_and_plays_a_whole_game(site, project):
    options = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2022"]
    run(ROOT / "node_modules/.bin/tsc", *options, "typed.ts", cwd=project)

    played = json.loads(run("node", "typed.js", site.url, cwd=project))

    game = site.get(f"/games/{played['game']['id']}")
    assert game["status"] == "finished"
    assert played["game"] == played["stale"] == game
    assert game["moves"][-1] in played["record"]


def test_the_package_has_every_file_that_the_element_loads(project):
    def names(folder):
        return {file.relative_to(folder) for file in (folder / "src").rglob("*")}

    assert names(project / "node_modules/baghbakri-client") == names(ROOT / "clients/javascript")


@pytest.mark.parametrize("mistake", ["id", "listener", "condition"])
def test_a_callers_mistake_is_thrown_and_harms_nothing_else(site, project, mistake):
    run("node", "mistakes.js", site.url, mistake, cwd=project)


def test_an_app_logs_a_user_in_and_renews_its_tokens(site, project):
    user, app = site.register(), App(site.register())
    app.api.post("/challenges", username=user.username)
    command = ["node", "oauth.js", site.url, app.id, CALLBACK]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}

    with subprocess.Popen(command, cwd=project, **pipes) as program:
        try:
            address = Browser(site).allow(program.stdout.readline().strip(), user.username)
            printed, _ = program.communicate(address, timeout=60)
        finally:
            program.kill()

    assert (program.returncode, printed) == (0, user.username)


def test_only_a_fresh_message_with_the_secrets_signature_passes(project):
    body = '{"type": "ping", "name": "बाघ"}'

    def message(secrets=(SECRET,), minutes_old=0, sent=body, **changes):
        at = datetime.now(UTC) - timedelta(minutes=minutes_old)
        headers = {
            "Webhook-Id": "one",
            "Webhook-Timestamp": str(int(at.timestamp())),
            "Webhook-Signature": " ".join(Webhook(each).sign("one", at, body) for each in secrets),
        }
        headers |= {f"Webhook-{name.title()}": value for name, value in changes.items()}
        return {"secret": SECRET, "body": sent, "headers": headers}

    good = [message(), message(secrets=[OTHER_SECRET, SECRET])]
    bad = [
        message(secrets=[OTHER_SECRET]),
        message(secrets=[]),
        message(sent=body + " "),
        message(minutes_old=10),
        message(minutes_old=-10),
        message(id="two"),
        message(timestamp="soon"),
        message(signature="v1,%%%"),
    ]

    verdicts = run("node", "webhook.js", cwd=project, stdin=json.dumps(good + bad)).split()

    assert verdicts == ["ping"] * len(good) + ["invalid_signature"] * len(bad)
