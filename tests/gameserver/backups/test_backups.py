"""Whole round trips, through the commands, between real servers and databases."""

import gzip
import json
import secrets
import shutil
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.gameserver.backups.every_row import every_row
from tests.gameserver.backups.filling import fill_every_table, first_room
from tests.support.api import Api, Table
from tests.support.commands import baghbakri, python
from tests.support.processes import ROOT, Web, site_environment


@pytest.fixture(scope="module", autouse=True)
def _read_their_databases(django_db_blocker):
    with django_db_blocker.unblock():
        yield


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


def tables_in(backup):
    tables = {}
    for line in map(json.loads, gzip.decompress(backup).splitlines()[1:-1]):
        if isinstance(line, dict):
            columns, rows = line["columns"], tables.setdefault(line["table"], [])
        else:
            rows.append(dict(zip(columns, line, strict=True)))
    return tables


def moves_in(backup, game_id):
    [game] = (game for game in tables_in(backup)["games_game"] if game["id"] == game_id)
    return game["move_text"].split()


@pytest.fixture(scope="module")
def dead_mail_server():
    """A port that is ours and refuses connections, so that an email stays in the outbox."""
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        yield f"smtp+insecure://127.0.0.1:{unheard.getsockname()[1]}"


@pytest.fixture(scope="module")
def old(tmp_path_factory, dead_mail_server):
    """A stopped embedded server with something in every table, and backups of it."""
    folder = tmp_path_factory.mktemp("old")
    environment = site_environment(folder, BAGHBAKRI_SMTP_URL=dead_mail_server)
    with Web(environment) as web:
        alice = Api(web.url).register("alice", email="alice@example.org")
        bob = Api(web.url).register("bob")
        paths, app = fill_every_table(alice, bob, environment)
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
        seen, room = {path: alice.get(path) for path in paths}, first_room(alice)
        web.stop()
    baghbakri("backup", folder / "backup.gz", environment=environment)
    return SimpleNamespace(
        folder=folder,
        backup=folder / "backup.gz",
        rows=every_row(environment),
        live_backup=live_backup,
        refusal=refusal,
        callers=(alice, bob, app),
        running=running,
        seen=seen,
        room=room,
    )


def _kept(folder, content):
    path = folder / secrets.token_hex(4)
    path.write_bytes(content)
    return path


def test_the_backup_holds_every_table_and_these_tests_leave_none_empty(old):
    tables = tables_in(old.backup.read_bytes())

    # The header lists the migrations.
    assert set(tables) == set(old.rows) - {"django_migrations"}
    assert [name for name, rows in tables.items() if not rows] == [], "Fill them in filling.py."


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
        alice, bob, app = (Api(web.url).with_session(vars(caller)) for caller in old.callers)
        assert {path: alice.get(path) for path in old.seen} == old.seen
        assert app.get("/me")["id"] == alice.id
        assert first_room(alice) == old.room
        backup = back_up_during(lambda: alice.play({"id": old.running.id}, "c2"), environment)
        # New ratings take ids from a sequence, which must continue after the copied rows.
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

    rows = every_row(later)
    relic = "[('app_label', 'old'), ('id', 900), ('model', 'relic')]"
    assert relic in rows["django_content_type"]
    assert set(rows) == set(old.rows)
    assert "alice" not in str(rows)
    assert "BAGHBAKRI_SECRET_KEY is not the key" in said
    assert b"key-of-the-operator" not in gzip.decompress((tmp_path / "backup.gz").read_bytes())
