"""Whole round trips, through the commands, between real servers and databases."""

import gzip
import json
import secrets
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.support.api import PASSWORD, Api, Table
from tests.support.commands import baghbakri, python
from tests.support.processes import ROOT, Web, site_environment

# Types and `auto_now` fields that play alone doesn't store, a table of pairs, and enough rows
# that a backup fills a pipe before it comes to the games.
MORE_ROWS = """
import secrets
from django.contrib.auth.models import Group, Permission
from oauth2_provider.models import get_application_model
from gameserver.accounts.models import User

Group.objects.create(name="बाघ \\N{TIGER}\\n'%s'").permissions.set(Permission.objects.all()[:3])
get_application_model().objects.create(name="App", client_secret="")
User.objects.bulk_create(
    User(username=f"user{number}", password=secrets.token_hex(64)) for number in range(3000)
)
"""


def every_row(environment):
    with_settings = {**environment, "DJANGO_SETTINGS_MODULE": "gameserver.settings"}
    module = "tests.gameserver.operations.backups.every_row"
    return python("-m", module, environment=with_settings).splitlines()


def back_up_during(change, environment):
    """The backup stalls on a full pipe, between its first table and the games."""
    command = [sys.executable, "-m", "gameserver", "backup", "-"]
    with subprocess.Popen(command, env=environment, cwd=ROOT, stdout=subprocess.PIPE) as backup:
        beginning = backup.stdout.read(10_000)
        change()
        assert backup.poll() is None
        content = beginning + backup.stdout.read()
    assert backup.returncode == 0
    return content


def moves_in(backup, game_id):
    rows = map(json.loads, gzip.decompress(backup).splitlines())
    columns = next(r for r in rows if isinstance(r, dict) and r.get("table") == "games_game")
    game = next(row for row in rows if game_id in row)
    return game[columns["columns"].index("move_text")].split()


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    """A stopped embedded server that has been played on, and backups of it."""
    folder = tmp_path_factory.mktemp("old")
    environment = site_environment(folder)
    with Web(environment) as web:
        python("manage.py", "shell", "-c", MORE_ROWS, environment=environment)
        alice, bob = Api(web.url).register("alice"), Api(web.url).register("bob")
        clock = {"initial_seconds": 3600, "increment_seconds": 1}
        finished = Table(alice, bob, rated=True, clock=clock)
        finished.play("c3", "a1-a2")
        bob.post(f"{finished.path}/resign")
        alice.post("/analyses", ruleset="bagh-chal", position="TG3/5/5/5/TT2T t 15 4")
        running = Table(alice, bob)
        running.play("c3")
        live_backup = back_up_during(lambda: running.play("a1-a2"), environment)
        refusal = baghbakri(
            "restore",
            "--replace",
            _kept(folder, live_backup),
            environment=environment,
            succeeds=False,
        )
        seen = {path: alice.get(path) for path in (finished.path, f"{finished.path}/events", "/me")}
        web.stop()
    baghbakri("backup", folder / "backup.gz", environment=environment)
    return SimpleNamespace(
        folder=folder,
        backup=folder / "backup.gz",
        rows=every_row(environment),
        live_backup=live_backup,
        refusal=refusal,
        alice=alice,
        running=running,
        seen=seen,
    )


def _kept(folder, content):
    path = folder / secrets.token_hex(4)
    path.write_bytes(content)
    return path


def test_a_backup_of_a_running_server_is_one_instant_and_holds_up_no_move(old):
    assert moves_in(old.live_backup, old.running.id) == ["c3"]
    assert moves_in(old.backup.read_bytes(), old.running.id) == ["c3", "a1-a2"]


def test_nothing_is_restored_under_a_running_server(old):
    assert "A server is running" in old.refusal


def test_a_backup_is_private_and_overwrites_nothing(old):
    said = baghbakri("backup", old.backup, environment=site_environment(old.folder), succeeds=False)

    assert "exists already" in said
    assert old.backup.stat().st_mode & 0o777 == 0o600


def test_every_row_and_the_secret_key_survive_a_trip_through_postgresql(old, postgres, tmp_path):
    on_postgres = site_environment(tmp_path / "first", DATABASE_URL=postgres.new_database())
    on_sqlite = site_environment(tmp_path / "second")

    baghbakri("restore", old.backup, environment=on_postgres)
    baghbakri("backup", tmp_path / "again.gz", environment=on_postgres)
    with (tmp_path / "again.gz").open("rb") as again:
        baghbakri("restore", "-", environment=on_sqlite, stdin=again)

    assert every_row(on_sqlite) == old.rows
    assert (tmp_path / "second/secret-key").read_text() == (old.folder / "secret-key").read_text()


def test_play_goes_on_after_the_move_to_postgresql(old, postgres):
    environment = site_environment(old.folder, DATABASE_URL=postgres.new_database())

    baghbakri("move-to-postgres", environment=environment)

    assert every_row(environment) == old.rows
    with Web(environment) as web:
        alice = Api(web.url).with_session({"token": old.alice.token, "user": old.alice.user})
        assert {path: alice.get(path) for path in old.seen} == old.seen
        backup = back_up_during(lambda: alice.play({"id": old.running.id}, "c2"), environment)
        # New ratings take ids from a sequence, which must continue after the copied rows.
        bob = Api(web.url).with_session(alice.post("/tokens", username="bob", password=PASSWORD))
        assert Table(alice, bob, rated=True, ruleset="bagh-bakri", clock={"days_per_move": 1}).id
    assert moves_in(backup, old.running.id) == ["c3", "a1-a2"]


def test_a_refused_or_failed_restore_changes_nothing(old, tmp_path):
    shutil.copytree(old.folder, tmp_path, dirs_exist_ok=True)
    environment = site_environment(tmp_path)
    cut_short = _kept(tmp_path, old.live_backup[:-20])

    unasked = baghbakri("restore", old.backup, environment=environment, succeeds=False)
    failed = baghbakri("restore", "--replace", cut_short, environment=environment, succeeds=False)

    assert "--replace" in unasked
    assert "damaged" in failed
    assert every_row(environment) == old.rows


def test_a_backup_of_an_earlier_schema_is_migrated_as_it_replaces_the_data(old, tmp_path):
    earlier = site_environment(tmp_path / "earlier", BAGHBAKRI_SECRET_KEY="key-of-the-operator")
    later = site_environment(shutil.copytree(old.folder, tmp_path / "later"))
    # Its second migration drops a column.
    python("manage.py", "migrate", "contenttypes", "0001", environment=earlier)
    with closing(sqlite3.connect(tmp_path / "earlier/baghbakri.sqlite3")) as database, database:
        database.execute("INSERT INTO django_content_type VALUES (900, 'Old', 'old', 'relic')")

    baghbakri("backup", tmp_path / "backup.gz", environment=earlier)
    said = baghbakri("restore", "--replace", tmp_path / "backup.gz", environment=later)

    rows = "\n".join(every_row(later))
    assert "[('app_label', 'old'), ('id', 900), ('model', 'relic')]" in rows
    assert "games_game" in rows
    assert "alice" not in rows
    assert "BAGHBAKRI_SECRET_KEY is not the key" in said
    assert b"key-of-the-operator" not in gzip.decompress((tmp_path / "backup.gz").read_bytes())
