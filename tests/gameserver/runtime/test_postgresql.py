"""The database as `serve` uses it, pool and all, in this process."""

from contextlib import ExitStack

import psycopg
import pytest
from django.db import close_old_connections, connection, connections

from gameserver.failures import CommandFailed
from gameserver.operations.metrics import metrics_page
from gameserver.runtime import migrating
from gameserver.runtime.claims import use_serving_connections, without_servers
from gameserver.settings.storage import database_at
from rooms.core import refused_writes
from tests.support.api import Api, InProcess
from tests.support.middleboxes import Firewall, PgBouncer
from tests.support.processes import eventually, free_port
from tests.support.server_fixtures import using_database


@pytest.fixture
def url(postgres):
    return postgres.migrated_database()


@pytest.fixture
def serve(django_db_blocker, ai, settings):
    """Gives a guest of a site on that database."""
    settings.DATABASE_TIMEOUT_SECONDS = 60
    with ExitStack() as stack:

        def serve(url):
            stack.enter_context(using_database(url, django_db_blocker))
            pool = database_at(url)["OPTIONS"]["pool"]
            connection.settings_dict["OPTIONS"]["pool"] = {**pool, "timeout": 60}
            use_serving_connections()
            stack.callback(connection.close_pool)
            stack.callback(connection.close)
            return Api(transport=InProcess()).guest()

        yield serve


def run_behind_its_back(url, statement):
    with psycopg.connect(url, autocommit=True) as other:
        cursor = other.execute(statement)
        return cursor.fetchall() if cursor.description else None


def play(me, game, *moves):
    for move in moves:
        me.play(game, move)
        close_old_connections()  # As after each request of a server.


def test_behind_pgbouncer_starts_take_turns_leave_nothing_behind_and_play(postgres, url, serve):
    with PgBouncer(postgres) as pooler:
        me = serve(pooler.in_front_of(url))
        for number in range(3):
            with migrating.schema_lock(), connection.cursor() as cursor:
                with migrating.lock_holder() as rival:
                    assert not migrating.try_lock(rival, migrating._ADVISORY_LOCK)
                # It would wait for ever, if the lock's transaction held a snapshot.
                cursor.execute(f"CREATE INDEX CONCURRENTLY i{number} ON games_move (ply)")
        game = me.post("/games", opponent="local", ruleset="bagh-chal")

        play(me, game, "c3", "a1-a2", "c2", "a2-a1")

        assert me.get(f"/games/{game['id']}")["ply"] == 4
        held = (
            "SELECT pid FROM pg_locks JOIN pg_database d ON d.oid = database "
            "WHERE locktype = 'advisory' AND datname = current_database()"
        )
        eventually(lambda: run_behind_its_back(url, held) == [])


@pytest.mark.parametrize("prepared", [True, False])
def test_moves_go_on_after_a_migration_changes_a_columns_type(url, serve, monkeypatch, prepared):
    monkeypatch.setattr("gameserver.settings.storage._PREPARE", prepared)
    me = serve(url)
    game = me.post("/games", opponent="local", ruleset="bagh-chal")
    play(me, game, "c3", "a1-a2", "c2", "a2-a1")

    run_behind_its_back(url, "ALTER TABLE games_game ALTER revision TYPE bigint")
    play(me, game, "d2", "a1-a2")
    run_behind_its_back(url, "ALTER TABLE accounts_user ALTER username TYPE text")
    play(me, game, "d4", "a2-a1")

    assert me.get(f"/games/{game['id']}")["revision"] == 8


def test_a_silent_server_means_503_and_then_new_connections(postgres, url, serve, settings):
    """It also fails if psycopg's undocumented `Connection.wait` changes."""
    with Firewall(postgres.port) as firewall:
        me = serve(firewall.in_front_of(url))
        game = me.post("/games", opponent="local", ruleset="bagh-chal")
        firewall.forget_connections()

        settings.DATABASE_TIMEOUT_SECONDS = 0
        refusal = me.request("POST", f"/games/{game['id']}/moves", {"move": "c3"}, expect=503)
        settings.DATABASE_TIMEOUT_SECONDS = 60
        close_old_connections()

        assert refusal.json()["code"] == "unavailable"
        play(me, game, "c3")


def test_postgresql_frees_the_locks_of_a_suspended_server(url, serve):
    serve(url)

    with connection.cursor() as cursor:
        cursor.execute("SHOW idle_in_transaction_session_timeout")

        assert cursor.fetchone() == ("2min",)


def test_nothing_is_restored_under_a_server_that_has_stopped_beating(url, serve, monkeypatch):
    monkeypatch.setattr("gameserver.runtime.claims._PATIENCE_SECONDS", 0)
    serve(url)

    with (
        pytest.raises(CommandFailed, match="A server is running"),
        without_servers(connections["default"]),
    ):
        pass


def test_a_database_that_takes_no_writes_is_not_healthy(url, serve, monkeypatch, client):
    monkeypatch.setattr(refused_writes, "_refusing_until", 0)
    monkeypatch.setattr(refused_writes, "_REMEMBERED_SECONDS", 600)
    me = serve(url)
    assert client.get("/healthz").status_code == 200
    connection.cursor().execute("SET default_transaction_read_only = on")

    me.request("POST", "/games", {"opponent": "local"}, expect=503)

    assert client.get("/healthz").status_code == 503
    assert client.get("/readyz").json()["checks"]["database"] is False
    assert b'baghbakri_up{part="database"} 0.0' in metrics_page()


def test_of_two_hosts_the_one_that_answers_is_used(url, serve):
    me = serve(url.replace("@", f"@127.0.0.1:{free_port()},"))

    assert me.get("/me")["is_guest"]
