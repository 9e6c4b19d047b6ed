"""The order in which the embedded server's threads take AI jobs."""

import threading
from queue import Queue

import pytest

from gameserver.runtime import embedded
from rooms.play.ai.jobs import Job, Priority, move_priority


class Service:
    """One thread for long moves. A job named `held` keeps its thread until `release` is set."""

    def __init__(self, monkeypatch):
        self.release, self._started = threading.Event(), Queue()
        monkeypatch.setattr(embedded, "available_cores", lambda: 2)
        monkeypatch.setattr(embedded, "embedded_queues", {})
        monkeypatch.setattr(embedded, "answer_to", self._answer_to)
        monkeypatch.setattr(embedded, "deliver", lambda job, reply: None)
        self.queues = embedded.JobQueues()

    def _answer_to(self, job):
        self._started.put((job.reply_to["name"], job.payload.get("time_ms")))
        if job.reply_to["name"] == "held":
            self.release.wait(60)

    def send(self, name, priority, queue="ai", expires=600):
        self.queues.put(Job("task", queue, {}, "reply", {"name": name}, expires, priority))

    def started(self):
        return self._started.get(timeout=60)


@pytest.fixture
def service(monkeypatch):
    service = Service(monkeypatch)
    yield service
    service.release.set()
    service.queues.stop()


def test_long_moves_go_oldest_first_and_think_less_while_a_low_level_passes_them(service):
    service.send("held", move_priority(8))
    assert service.started() == ("held", None)
    service.send("expired", move_priority(8), expires=-1)
    for name in ("oldest", "middle", "newest"):
        service.send(name, move_priority(8))
    service.send("oldest", move_priority(8, overdue=True))

    service.send("low", move_priority(6))
    assert service.started() == ("low", None)
    assert embedded.embedded_queues["ai"]() == 4
    service.release.set()

    names, (first_ms, second_ms, last_ms) = zip(*(service.started() for _ in range(3)), strict=True)
    assert names == ("oldest", "middle", "newest")
    assert max(first_ms, second_ms) <= 1000
    assert last_ms is None


def test_a_hint_waits_only_for_the_step_under_way(service):
    service.send("held", Priority.LONG, "analysis")
    service.started()
    service.send("idle", Priority.IDLE, "analysis")
    service.send("review", Priority.LONG, "analysis")
    service.send("hint", Priority.FIRST, "analysis")

    service.release.set()

    assert [service.started()[0] for _ in range(3)] == ["hint", "review", "idle"]
