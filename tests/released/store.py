"""Stores what a release leaves behind: a database, a backup, and what its API said of them.

Run it once in a checkout of the release: `python -m tests.released.store FOLDER`.
"""

import gzip
import json
import socket
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from gameserver.runtime.startup import set_up_django


def start_games(alice, bob, carol):
    """One of each kind that is still running, and one with a rematch on offer."""
    from tests.support.api import Table
    from tests.support.ranked import BLITZ, DAILY

    aborted = Table(alice, bob, clock=BLITZ)
    alice.post(f"{aborted.path}/abort")
    bob.post(f"{aborted.path}/rematch")
    slow = Table(alice, bob, clock=DAILY, private=True)
    slow.play("c3", "a1-a2", "b1")
    alice.post(f"{slow.path}/takeback")
    bob.post(f"{slow.path}/takeback")
    bob.post(f"{slow.path}/draw")
    local = alice.play(alice.post("/games", opponent="local", ruleset="aadu-puli"), "c3")
    against_ai = alice.post("/games", opponent="ai", ai_level=1)
    rated = Table(carol, bob, rated=True, clock=BLITZ)
    rated.play("c3", "a1-a2")
    return {
        "aborted": aborted.path,
        "slow": slow.path,
        "local": f"/games/{local['id']}",
        "against_ai": f"/games/{against_ai['id']}",
        "rated": rated.path,
    }


def store(target):
    from tests.gameserver.backups.filling import fill_every_table
    from tests.support.api import Api
    from tests.support.commands import baghbakri, python
    from tests.support.processes import Web, site_environment

    with tempfile.TemporaryDirectory() as folder, socket.socket() as dead_mail_server:
        dead_mail_server.bind(("127.0.0.1", 0))
        smtp = f"smtp+insecure://127.0.0.1:{dead_mail_server.getsockname()[1]}"
        environment = site_environment(folder, BAGHBAKRI_SMTP_URL=smtp)
        with Web(environment) as web:
            alice = Api(web.url).register("alice", email="alice@example.org")
            bob, carol = Api(web.url).register("bob"), Api(web.url).register("carol")
            paths, app = fill_every_table(alice, bob, environment)
            games = start_games(alice, bob, carol)
            for game in games.values():
                paths += [game, f"{game}/events", f"{game}/moves"]
            paths += ["/me/events", "/me/games", "/me/export", "/tokens", "/webhooks"]
            stored = {
                "stored_at": datetime.now(UTC).isoformat(),
                "tokens": {
                    **{user.username: user.token for user in (alice, bob, carol)},
                    "app": app.token,
                },
                "games": games,
                "answers": {path: alice.get(path) for path in paths},
            }
            web.stop()
        padding = "User.objects.filter(username__startswith='user').delete()"
        python("manage.py", "shell", "-c", padding, environment=environment)
        baghbakri("backup", target / "backup.jsonl.gz", environment=environment)
        database = Path(folder) / "baghbakri.sqlite3"
        with closing(sqlite3.connect(database)) as connection:
            connection.execute("VACUUM")
        (target / "baghbakri.sqlite3.gz").write_bytes(gzip.compress(database.read_bytes()))
        (target / "answers.json.gz").write_bytes(gzip.compress(json.dumps(stored).encode()))


if __name__ == "__main__":
    set_up_django()
    store(Path(sys.argv[1]).resolve())
