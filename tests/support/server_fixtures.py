"""Fixtures that start real servers. Those that last a session are shared, so don't kill them."""

import os
import shutil
from contextlib import contextmanager

import pytest
from django.db import connections

from gameserver.settings.storage import database_at
from tests.support.api import Api, InProcess
from tests.support.processes import (
    Missing,
    Postgres,
    Redis,
    Web,
    ai_worker,
    game_worker,
    migrated_sqlite,
    running,
    site_environment,
)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item, call):
    """A missing program skips its tests, and says how to get it. In CI a skip is a failure."""
    report = yield
    if call.excinfo is not None and call.excinfo.errisinstance(Missing):
        report.outcome = "skipped"
        report.longrepr = (str(item.path), item.location[1] + 1, f"Skipped: {call.excinfo.value}")
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI allows no skip: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def django_db_setup():
    """`tests.settings` gives each process a data folder of its own."""
    shutil.copy(migrated_sqlite(), connections["default"].settings_dict["NAME"])


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(scope="session")
def embedded(tmp_path_factory):
    with Web(site_environment(tmp_path_factory.mktemp("embedded"))) as web:
        yield web
    assert "Traceback" not in web.output, web.output


@pytest.fixture(scope="session")
def production(postgres, tmp_path_factory):
    """Two web processes, a game worker and an AI worker, on PostgreSQL and Redis."""
    with Redis() as redis:
        environment = site_environment(
            tmp_path_factory.mktemp("production"),
            DATABASE_URL=postgres.new_database(),
            REDIS_URL=redis.url,
        )
        parts = [
            Web(environment),
            Web(environment),
            game_worker(environment),
            ai_worker(environment),
        ]
        with running(*parts):
            yield parts[:2]
    for part in parts:
        assert "Traceback" not in part.output, part.output


@pytest.fixture(params=["embedded", "production"])
def sites(request):
    """Two clients without tokens. In production, each talks to a web process of its own."""
    servers = request.getfixturevalue(request.param)
    first, second = servers if request.param == "production" else (servers, servers)
    return Api(first.url), Api(second.url)


@pytest.fixture
def site(embedded):
    """A client of the embedded server, without a token."""
    return Api(embedded.url)


def _switch_database(settings):
    connections.settings["default"] = settings
    connections["default"] = connections.create_connection("default")


@contextmanager
def using_database(url, blocker):
    """Django in this process uses that database instead, with real commits."""
    settings = database_at(url)
    settings["OPTIONS"].pop("pool", None)
    usual, usual_settings = connections["default"], connections.settings["default"]
    with blocker.unblock():
        _switch_database(connections.configure_settings({"default": settings})["default"])
        try:
            yield
        finally:
            connections["default"].close()
            connections["default"], connections.settings["default"] = usual, usual_settings


@pytest.fixture
def postgres_api(postgres, django_db_blocker, ai):
    """Like `api`, on a PostgreSQL database of this test's own, with real commits: for races."""
    with using_database(postgres.migrated_database(), django_db_blocker):
        yield Api(transport=InProcess())
