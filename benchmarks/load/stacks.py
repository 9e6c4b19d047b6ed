"""The servers under test. Both databases sync each commit to disk."""

import tempfile
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from tests.support.processes import (
    ROOT,
    Postgres,
    Process,
    Redis,
    Web,
    ai_worker,
    game_worker,
    running,
    site_environment,
)

SETTINGS = {"DJANGO_SETTINGS_MODULE": "benchmarks.load.bare.settings"}


@dataclass
class Stack:
    name: str
    web: Web
    environment: dict[str, str]
    postgres: Postgres | None = None
    parts: dict[str, Process] = field(default_factory=dict)

    @property
    def url(self):
        return self.web.url

    @property
    def sqlite_file(self):
        return Path(self.environment["BAGHBAKRI_DATA_DIR"]) / "baghbakri.sqlite3"


@contextmanager
def embedded(checkout=ROOT, **settings):
    with tempfile.TemporaryDirectory() as folder:
        environment = site_environment(folder, **SETTINGS, **settings)
        with Web(environment, migrates=True, cwd=checkout) as web:
            yield Stack("embedded", web, environment)


@contextmanager
def production(checkout=ROOT, **settings):
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres(durable=True) as postgres,
        Redis() as redis,
    ):
        urls = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        environment = site_environment(folder, **SETTINGS, **urls, **settings)
        with running(
            *(part(environment, cwd=checkout) for part in (Web, game_worker, ai_worker))
        ) as (web, worker, _):
            parts = {"PostgreSQL": postgres, "Redis": redis, "the game worker": worker}
            yield Stack("PostgreSQL and Redis", web, environment, postgres, parts)
