"""The two ways to run the server, as processes of our own on loopback."""

import sqlite3
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from tests.support.processes import (
    Postgres,
    Redis,
    Web,
    ai_worker,
    game_worker,
    running,
    site_environment,
)

_environment = partial(site_environment, DJANGO_SETTINGS_MODULE="tests.faults.settings")


@dataclass
class Deployment:
    database: str
    webs: list
    game_workers: list = field(default_factory=list)
    ai_workers: list = field(default_factory=list)
    redis: Redis | None = None
    postgres: Postgres | None = None

    @property
    def urls(self):
        return [web.url for web in self.webs]

    @property
    def processes(self):
        return [*self.webs, *self.game_workers, *self.ai_workers]

    def change_behind_its_back(self, statement):
        """The number of rows changed."""
        connect = psycopg.connect if self.postgres else sqlite3.connect
        with closing(connect(self.database)) as connection:
            changed = connection.execute(statement).rowcount
            connection.commit()
        return changed


@contextmanager
def embedded():
    with TemporaryDirectory() as folder, Web(_environment(folder)) as web:
        yield Deployment(str(Path(folder) / "baghbakri.sqlite3"), [web])


@contextmanager
def production():
    """All five start at once, against an empty database."""
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory())
        postgres, redis = stack.enter_context(Postgres(durable=True)), stack.enter_context(Redis())
        database = postgres.migrated_database()
        environment = _environment(folder, DATABASE_URL=database, REDIS_URL=redis.url)
        ai_environment = site_environment(folder, REDIS_URL=redis.url)
        deployment = Deployment(
            database,
            webs=[Web(environment), Web(environment)],
            game_workers=[game_worker(environment)],
            ai_workers=[ai_worker(ai_environment), ai_worker(ai_environment)],
            redis=redis,
            postgres=postgres,
        )
        stack.enter_context(running(*deployment.processes))
        yield deployment
