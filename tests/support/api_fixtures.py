"""Fixtures for tests that run Django in this process."""

from datetime import UTC, datetime, timedelta
from itertools import chain

import pytest
from django.utils import timezone

from rooms.core.limits import counters
from rooms.core.sweeper import sweeps_by_thread
from rooms.play.ai.broker import app
from rooms.play.ai.jobs import carried_by
from rooms.play.clocks import outages
from tests.support.api import Api, InProcess, Table, committing


class AiService:
    """Holds the jobs that were sent, until a test has the real tasks work on them."""

    def __init__(self):
        self.jobs = []

    def work(self):
        from gameserver.runtime.embedded import answer_to, deliver

        app.loader.import_default_modules()
        while self.jobs:
            job = self.jobs.pop(0)
            with committing():
                deliver(job, answer_to(job))


class Time:
    """Stands still, for views too, until a test moves it on."""

    def __init__(self):
        self.now = datetime(2030, 1, 1, 12, tzinfo=UTC)

    def advance(self, seconds=0, **span):
        self.now += timedelta(seconds=seconds, **span)

    def sweep(self, seconds=0, **span):
        """Move on, then run every sweep once."""
        self.advance(seconds, **span)
        for sweep in chain(*sweeps_by_thread().values()):
            with committing():
                sweep.act(self.now)


@pytest.fixture
def ai(monkeypatch):
    # It would close the connection that holds the test's transaction.
    monkeypatch.setattr("rooms.play.ai.broker.close_old_connections", lambda: None)
    monkeypatch.setattr(outages, "known", type(outages.known)())
    service = AiService()
    with carried_by(service.jobs.append):
        yield service


@pytest.fixture
def time(monkeypatch):
    clock = Time()
    monkeypatch.setattr(timezone, "now", lambda: clock.now)
    return clock


@pytest.fixture
def api(db, ai):
    """A caller without a token."""
    return Api(transport=InProcess())


@pytest.fixture
def alice(api):
    return api.register("alice")


@pytest.fixture
def bob(api):
    return api.register("bob")


@pytest.fixture
def table(alice, bob):
    """Alice's goats against Bob's tigers, in bagh-chal without a clock."""
    return Table(alice, bob)


@pytest.fixture
def limits(settings, monkeypatch):
    """Switches rate limits on, in a window that doesn't roll over."""
    settings.RATE_LIMITS = True
    counters.in_process.reset()
    monkeypatch.setattr("rooms.core.limits.budgets.seconds_now", lambda: 3600 * 500_000)
