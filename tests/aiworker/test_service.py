"""A real worker process, fed through a real, throwaway Redis server."""

import base64
import json
import sys
import time

import pytest
import redis
from celery import Celery

from engine import BAGH_BAKRI, Game
from gameserver.cli import main
from tests.support.processes import Command, Missing, Redis, eventually, free_port, site_environment

JOB = {"ruleset": BAGH_BAKRI.to_data(), "position": str(Game.start().position), "ai_level": 1}
PASSWORD = "hunter2"

# Runs `python -m aiworker` as if Django were not installed.
WORKER = (
    "import runpy, sys; sys.modules['django'] = None; runpy.run_module('aiworker', {}, '__main__')"
)


class Broker:
    """Redis, and the site's end of it."""

    def __init__(self, server):
        self.server = server
        # The default user has no password, so Redis takes any.
        self.url = server.url.replace("//", f"//default:{PASSWORD}@")
        self.client = redis.Redis.from_url(server.url, socket_timeout=60)
        self.site = Celery(broker=server.url, set_as_current=False, fixups=[])

    def send(self, name, queue, expires=60, reply_to=None, **fields):
        link = self.site.signature("rooms.reply", kwargs=reply_to, queue="games")
        job = JOB | fields
        self.site.send_task(f"aiworker.{name}", [job], queue=queue, link=link, expires=expires)

    def receive(self, task="rooms.reply"):
        deadline = time.monotonic() + 45
        while time.monotonic() < deadline:
            if popped := self.client.brpop("games", 1):
                message = json.loads(popped[1])
                if message["headers"]["task"] == task:
                    return json.loads(base64.b64decode(message["body"]))[0][0]
        pytest.fail(f"No {task} came.")


@pytest.fixture(scope="module")
def broker():
    try:
        server = Redis()
    except Missing as missing:
        pytest.skip(str(missing))
    with server:
        broker = Broker(server)
        yield broker
        broker.site.close()


def new_worker(broker, folder):
    environment = site_environment(folder, REDIS_URL=broker.url, BAGHBAKRI_LOG_LEVEL="info")
    program = (sys.executable, "-c", WORKER)
    return Command("--concurrency", 1, environment=environment, ready="is ready", program=program)


@pytest.fixture(scope="module")
def worker(broker, tmp_path_factory):
    with new_worker(broker, tmp_path_factory.mktemp("data")) as worker:
        yield worker
        assert worker.stop() == 0
        assert "Traceback" not in worker.output
        assert PASSWORD not in worker.output


def logged(worker, **fields):
    entries = [json.loads(line) for line in worker.output.split("\n")[:-1] if line.startswith("{")]
    return [entry for entry in entries if fields.items() <= entry.items()]


def test_it_reports_itself(broker, worker):
    heartbeat = broker.receive("rooms.ai_heartbeat")

    assert heartbeat["worker"]
    assert heartbeat["solutions"] == []


def test_moves_pass_a_running_analysis(broker, worker):
    broker.send("analyse", "analysis", time_ms=1)
    assert "moves" in broker.receive()

    broker.send("analyse", "analysis", time_ms=2000)
    for _ in range(3):
        broker.send("choose_move", "ai")
        assert "move" in broker.receive()
    assert "moves" in broker.receive()


def test_an_expired_job_is_dropped_and_a_bad_one_is_answered(broker, worker):
    broker.send("choose_move", "ai", expires=0.000001)
    broker.send("choose_move", "ai", ai_level=9)

    assert "error" in broker.receive()


@pytest.mark.parametrize(
    ("name", "queue", "id_field"),
    [("choose_move", "ai", "game_id"), ("review", "analysis", "question_id")],
)
def test_a_jobs_lines_name_its_task_and_what_it_is_for(broker, worker, name, queue, id_field):
    reply_to = {id_field: "k3v9x0q2"}
    broker.send(name, queue, reply_to=reply_to, position=None)
    broker.receive()
    broker.send(name, queue, position=None)  # The same thread takes it, and must forget the id.
    broker.receive()

    refusal, job = logged(worker, **reply_to)
    assert list(refusal) == ["time", "level", "logger", "message", "task", id_field]
    assert (refusal["level"], refusal["task"]) == ("warning", f"aiworker.{name}")
    assert "position must be a string" in refusal["message"]
    assert (job["level"], job["message"], job["task"]) == ("info", "job", f"aiworker.{name}")
    assert job["duration_ms"] >= 0


def test_an_outage_is_logged_as_json_without_the_password(broker, worker):
    broker.server.kill()
    try:
        outage = eventually(lambda: logged(worker, logger="aiworker.service.consumers"))
    finally:
        broker.server.start()

    assert "Redis can't be reached" in outage[0]["message"]
    assert "task" not in outage[0]
    assert PASSWORD not in worker.output
    assert all(line.startswith("{") for line in worker.output.split("is ready")[1].splitlines()[1:])


@pytest.mark.parametrize("mishap", ["flush", "restart"])
def test_it_works_on_after_redis_loses_everything(broker, worker, mishap):
    if mishap == "flush":
        broker.client.flushall()
    else:
        broker.server.kill()
        broker.server.start()

    broker.send("choose_move", "ai")
    assert "move" in broker.receive()
    broker.send("analyse", "analysis", time_ms=1)
    assert "moves" in broker.receive()


@pytest.mark.parametrize("url", ["", "localhost", "redis://localhost:port"])
def test_without_a_usable_redis_url_it_says_what_to_set(url, monkeypatch, capsys):
    monkeypatch.setenv("REDIS_URL", url)

    assert main(["ai-worker"]) == 1
    assert "REDIS_URL" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["BAGHBAKRI_LOG_LEVEL", "BAGHBAKRI_LOG_FORMAT"])
def test_a_wrong_log_setting_stops_the_start(name, monkeypatch, capsys):
    monkeypatch.setenv("REDIS_URL", f"redis://127.0.0.1:{free_port()}/0")
    monkeypatch.setenv(name, "loud")

    assert main(["ai-worker"]) == 1
    assert f"{name} must be one of" in capsys.readouterr().err
