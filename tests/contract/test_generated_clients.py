import json
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from gameserver.contract.openapi import openapi_document


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "openapi.json").write_text(json.dumps(openapi_document()))
    return tmp_path


def test_a_generated_python_client_plays_a_game(site, folder, monkeypatch):
    (folder / "config.json").write_text('{"post_hooks": []}')
    generate = ["generate", "--path=openapi.json", "--meta=none", "--config=config.json"]
    run(
        sys.executable,
        "-m",
        "openapi_python_client",
        *generate,
        "--output-path=generated",
        cwd=folder,
    )
    monkeypatch.syspath_prepend(folder)
    clients, models = import_module("generated"), import_module("generated.models")

    def call(operation, *args, **kwargs):
        return import_module(f"generated.api.{operation}").sync(*args, client=client, **kwargs)

    client = clients.Client(site.url)
    client = clients.AuthenticatedClient(site.url, token=call("guests.create_guest").token)
    opponent = models.NewGameInputOpponent.AI
    game = state = call("games.create_game", body=models.NewGameInput(opponent, ai_level=2))
    after, moves = game.last_event_id, []
    while state.status == "active":
        if state.turn == "goat":
            call(
                "games.play_move",
                game.id,
                body=models.MoveInput(state.legal_moves[0], state.revision),
            )
        for state in call("games.list_game_events", game.id, after=after, wait_seconds=30).results:
            after = state.id
            moves += [state.move] if isinstance(state, models.MoveEvent) else []

    assert moves == site.get(f"/games/{game.id}")["moves"]
    assert call("games.play_move", game.id, body=models.MoveInput("c3")).code == "game_over"
    generated = [path for path in folder.glob("generated/api/*/*.py") if path.stem != "__init__"]
    assert len(generated) == sum(map(len, openapi_document()["paths"].values()))


def test_generated_typescript_types_check_and_play_a_game(site, folder, node_modules):
    (folder / "node_modules").symlink_to(node_modules)
    (folder / "package.json").write_text('{"type": "module"}')
    shutil.copy(Path(__file__).with_name("play.ts"), folder)
    programs = node_modules / ".bin"

    run(programs / "openapi-typescript", "openapi.json", "-o", "api.d.ts", cwd=folder)
    run(
        programs / "tsc",
        "--strict",
        "--skipLibCheck",
        "--module",
        "nodenext",
        "--target",
        "es2022",
        "play.ts",
        cwd=folder,
    )
    played = json.loads(run("node", "play.js", site.url, cwd=folder))

    game = site.get(f"/games/{played['id']}")
    assert (game["status"], game["moves"]) == ("finished", played["moves"])
