"""A real worker process, fed through a real, throwaway Redis server."""

import base64
import json
import os
import shutil
import socket
import subprocess
import sys
import time

import psutil
import pytest
import redis
from celery import Celery

from aiworker.lifecycle import warm_up
from engine import BAGH_BAKRI, Game
from gameserver.cli import main

JOB = {"ruleset": BAGH_BAKRI.to_data(), "position": str(Game.start().position), "ai_level": 1}

# Runs `python -m aiworker` as if Django were not installed.
WORKER = (
    "import runpy, sys; sys.modules['django'] = None; runpy.run_module('aiworker', {}, '__main__')"
)


class Broker:
    """Redis, and the site's end of it."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url, self.folder = f"redis://127.0.0.1:{self.port}/0", folder
        self.client = redis.Redis.from_url(self.url, socket_timeout=60)
        self.site = Celery(broker=self.url, set_as_current=False, fixups=[])

    def start(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.server = subprocess.Popen(
            ["redis-server", *options], cwd=self.folder, stdout=subprocess.PIPE, text=True
        )
        assert any("Ready to accept" in line for line in self.server.stdout)

    def stop(self):
        self.server.kill()
        self.server.communicate()

    def send(self, name, queue, expires=60, **fields):
        link = self.site.signature("rooms.reply", queue="games")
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
def broker(tmp_path_factory):
    if shutil.which("redis-server") is None:
        pytest.skip("Install redis-server to test the AI worker.")
    broker = Broker(tmp_path_factory.mktemp("redis"))
    broker.start()
    yield broker
    broker.site.close()
    broker.stop()


@pytest.fixture(scope="module")
def worker(broker):
    warm_up()
    settings = {"REDIS_URL": broker.url, "BAGHBAKRI_DATA_DIR": str(broker.folder)}
    command = [sys.executable, "-c", WORKER, "--concurrency", "1"]
    with subprocess.Popen(command, env=os.environ | settings) as process:
        yield process
        children = psutil.Process(process.pid).children()
        process.terminate()
        assert process.wait(30) == 0
        assert not psutil.wait_procs(children, timeout=10)[1] or all(
            child.status() == psutil.STATUS_ZOMBIE for child in children if child.is_running()
        )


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
    broker.send("choose_move", "ai", ai_level=0)

    assert "error" in broker.receive()


@pytest.mark.parametrize("mishap", ["flush", "restart"])
def test_it_works_on_after_redis_loses_everything(broker, worker, mishap):
    if mishap == "flush":
        broker.client.flushall()
    else:
        broker.stop()
        broker.start()

    broker.send("choose_move", "ai")
    assert "move" in broker.receive()
    broker.send("analyse", "analysis", time_ms=1)
    assert "moves" in broker.receive()


@pytest.mark.parametrize("url", ["", "localhost", "redis://localhost:port"])
def test_without_a_usable_redis_url_it_says_what_to_set(url, monkeypatch, capsys):
    monkeypatch.setenv("REDIS_URL", url)

    assert main(["ai-worker"]) == 1
    assert "REDIS_URL" in capsys.readouterr().err
