"""The two ways to run the server, as processes of our own on loopback."""

import resource
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psycopg

from tests.support.middleboxes import Firewall
from tests.support.processes import (
    Missing,
    Postgres,
    Redis,
    Web,
    ai_worker,
    game_worker,
    running,
    site_environment,
)


def _environment(folder, *, packs, **more):
    settings = "tests.faults.packing_settings" if packs else "tests.faults.settings"
    return site_environment(folder, DJANGO_SETTINGS_MODULE=settings, **more)


@dataclass
class Deployment:
    database: str
    webs: list
    game_workers: list = field(default_factory=list)
    ai_workers: list = field(default_factory=list)
    redis: Redis | None = None
    postgres: Postgres | None = None
    before_redis: Firewall | None = None
    before_postgres: Firewall | None = None

    @property
    def urls(self):
        return [web.url for web in self.webs]

    @property
    def workers(self):
        return [*self.game_workers, *self.ai_workers]

    @property
    def processes(self):
        return [*self.webs, *self.workers]

    def full_disk(self):
        return _read_only(self.database) if self.postgres else _no_file_grows(self.webs[0])

    def change_behind_its_back(self, statement):
        """The number of rows changed."""
        with self._connection() as connection:
            changed = connection.execute(statement).rowcount
            connection.commit()
        return changed

    def count_packed_games(self):
        with self._connection() as connection:
            return connection.execute("SELECT count(*) FROM games_packedgame").fetchone()[0]

    def _connection(self):
        return closing((psycopg.connect if self.postgres else sqlite3.connect)(self.database))


@contextmanager
def _no_file_grows(server):
    if not hasattr(resource, "prlimit"):
        raise Missing("Only on Linux can the fault run limit a running server's files.")
    limit = partial(resource.prlimit, server.popen.pid, resource.RLIMIT_FSIZE)
    usual = limit()
    limit((0, usual[1]))
    try:
        yield
    finally:
        limit(usual)


@contextmanager
def _read_only(url):
    """As hosts do when a disk is nearly full. One that is quite full stops PostgreSQL."""
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("ALTER SYSTEM SET default_transaction_read_only = on")
        connection.execute("SELECT pg_reload_conf()")
        try:
            yield
        finally:
            connection.execute("ALTER SYSTEM RESET default_transaction_read_only")
            connection.execute("SELECT pg_reload_conf()")


@contextmanager
def embedded(packs=True):
    with TemporaryDirectory() as folder, Web(_environment(folder, packs=packs)) as web:
        yield Deployment(str(Path(folder) / "baghbakri.sqlite3"), [web])


@contextmanager
def production(ai_workers=2, durable=True, packs=True):
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        postgres, redis = stack.enter_context(Postgres(durable)), stack.enter_context(Redis())
        database = postgres.migrated_database()
        before_redis = stack.enter_context(Firewall(urlsplit(redis.url).port))
        before_postgres = stack.enter_context(Firewall(postgres.port))
        jobs = {"REDIS_URL": before_redis.in_front_of(redis.url)}
        environment = _environment(
            folder, packs=packs, DATABASE_URL=before_postgres.in_front_of(database), **jobs
        )
        deployment = Deployment(
            database,
            webs=[Web(environment), Web(environment)],
            game_workers=[game_worker(environment), game_worker(environment)],
            ai_workers=[ai_worker(site_environment(folder, **jobs)) for _ in range(ai_workers)],
            redis=redis,
            postgres=postgres,
            before_redis=before_redis,
            before_postgres=before_postgres,
        )
        stack.enter_context(running(*deployment.processes))
        yield deployment
