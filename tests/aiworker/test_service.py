"""One plain `celery -A aiworker worker`, fed through a real, throwaway Redis server."""

import base64
import json
import sys
import time
from itertools import pairwise
from unittest.mock import ANY

import pytest
import redis
from celery import Celery
from django.utils import timezone
from kombu import Connection

from aiworker.consumer import PromptConsumer
from aiworker.shares import Shares
from engine import BAGH_BAKRI, BAGH_CHAL, Game
from engine.search.player import THINKING_MS
from gameserver.cli import main
from gameserver.operations.broker import queue_depths_in
from rooms.integrations.obx.services import ask_for_move, chosen_move
from rooms.play.ai.broker import app as games_app
from rooms.play.ai.jobs import Priority
from rooms.study.reviews.models import Review
from tests.support.processes import Command, Missing, Redis, eventually, free_port, site_environment

JOB = {"ruleset": BAGH_BAKRI.to_data(), "position": str(Game.start().position), "ai_level": 1}
PASSWORD = "hunter2"

# Tests with a database run apart from the others, which would start the worker twice.
pytestmark = [pytest.mark.django_db, pytest.mark.slow]

# Runs `celery` as if Django were not installed.
CELERY = "import sys; sys.modules['django'] = None; from celery.__main__ import main; main()"


class Broker:
    """Redis, and the site's end of it."""

    def __init__(self, server):
        self.server = server
        # The default user has no password, so Redis takes any.
        self.url = server.url.replace("//", f"//default:{PASSWORD}@")
        self.client = redis.Redis.from_url(server.url, socket_timeout=60)
        self.site = Celery(broker=server.url, set_as_current=False, fixups=[])

    def send(self, task, queue, job=JOB, reply="rooms.reply", reply_to=None, **options):
        """Without options, exactly as the first release sends a job."""
        link = self.site.signature(reply, kwargs=reply_to, queue="games")
        options = {"expires": 60, "ignore_result": True, "argsrepr": "(job)"} | options
        self.site.send_task(f"aiworker.{task}", [job], queue=queue, link=link, **options)

    def receive_call(self, task):
        deadline = time.monotonic() + 45
        while time.monotonic() < deadline:
            if popped := self.client.brpop("games", 1):
                message = json.loads(popped[1])
                if message["headers"]["task"] == task:
                    return json.loads(base64.b64decode(message["body"]))[:2]
        pytest.fail(f"No {task} came.")

    def receive(self, task="rooms.reply"):
        return self.receive_call(task)[0][0]

    def hold(self, queue):
        """Fill the one process that the worker has for long jobs of this queue."""
        self.send("hold", queue, {"name": queue}, priority=Priority.LONG.value)
        assert self.client.blpop("held", 45)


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


@pytest.fixture(scope="module")
def worker(broker, tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    environment = site_environment(folder, REDIS_URL=broker.url, BAGHBAKRI_LOG_LEVEL="info")
    arguments = ["-Aaiworker", "worker", "-c3", "-Itests.aiworker.holding", "--without-mingle"]
    program = (sys.executable, "-c", CELERY)
    with Command(*arguments, environment=environment, ready="is ready", program=program) as worker:
        broker.receive("rooms.ai_heartbeat")
        yield worker
        assert worker.stop() == 0
        assert "\nTraceback" not in worker.output
        # Celery itself may log one, for whatever it was doing when Redis was killed.
        assert all(
            line["logger"].startswith(("celery", "kombu"))
            for line in logged(worker)
            if "exception" in line
        )
        assert PASSWORD not in worker.output


def logged(worker, **fields):
    entries = [json.loads(line) for line in worker.output.split("\n")[:-1] if line.startswith("{")]
    return [entry for entry in entries if fields.items() <= entry.items()]


def test_celerys_own_commands_reach_it(broker, worker):
    inspect = broker.site.control.inspect(limit=1, timeout=1)

    [tasks] = eventually(inspect.registered).values()

    assert {"aiworker.analyse", "aiworker.choose_move", "aiworker.review"} < set(tasks)


def test_a_low_level_passes_long_jobs_which_then_go_oldest_first(broker, worker):
    broker.hold("ai")
    broker.hold("analysis")
    long_ago = {"sent_at": time.time() - 60}
    top_level = JOB | {"ai_level": 8, "time_ms": 60_000}
    broker.send("choose_move", "ai", top_level | {"time_ms": 1}, reply_to={"is": "new"}, priority=6)
    broker.send(
        "choose_move", "ai", top_level, reply_to={"is": "old"}, priority=3, headers=long_ago
    )
    broker.send("review", "analysis", JOB | {"moves": []}, reply_to={"is": "review"}, priority=6)
    broker.send("analyse", "analysis", JOB | {"time_ms": 1}, reply_to={"is": "hint"})

    broker.send("choose_move", "ai")
    assert "move" in broker.receive()
    assert queue_depths_in(broker.client) == {"ai": 2, "analysis": 2, "games": ANY}

    broker.client.lpush("let-go", 1, 1)
    calls = [broker.receive_call("rooms.reply") for _ in range(6)]
    replies = {kwargs["is"]: reply for [reply], kwargs in calls if kwargs}
    assert [name for name in replies if name in ("old", "new")] == ["old", "new"]
    assert [name for name in replies if name in ("hint", "review")] == ["hint", "review"]
    assert replies["old"]["thought_ms"] < THINKING_MS


def test_jobs_that_the_first_release_queued_are_run_and_stored(broker, worker, alice, ai):
    game = alice.post("/games", opponent="ai", side="tiger", ai_level=1)
    analysis = alice.post("/analyses", position=game["position"])
    alice.post(f"/games/{game['id']}/review")
    obx = ask_for_move(position=Game.start(BAGH_CHAL).position, ai_level=1, now=timezone.now())
    move = JOB | {"earlier": [], "seed": 1, "time_ms": None}
    review_id = Review.objects.get().id
    games_app.loader.import_default_modules()

    for task, queue, job, reply, reply_to in [
        ("choose_move", "ai", move, "ai_move", {"game_id": game["id"], "revision": 0}),
        ("choose_move", "ai", obx.payload(), "obx_move", {"question_id": obx.id}),
        (
            "analyse",
            "analysis",
            JOB | {"time_ms": 1},
            "analysis_done",
            {"question_id": analysis["id"]},
        ),
        (
            "review",
            "analysis",
            JOB | {"moves": [], "winner": None},
            "review_done",
            {"question_id": review_id},
        ),
    ]:
        broker.send(task, queue, job, f"rooms.{reply}", reply_to)
        args, kwargs = broker.receive_call(f"rooms.{reply}")
        games_app.tasks[f"rooms.{reply}"].run(*args, **kwargs)

    assert alice.get(f"/games/{game['id']}")["ply"] == 1
    assert chosen_move(obx.id)
    assert alice.get(f"/analyses/{analysis['id']}")["status"] == "done"
    assert alice.get(f"/games/{game['id']}/review")["status"] == "done"


def test_an_expired_job_is_dropped_and_a_bad_one_is_answered(broker, worker):
    broker.send("choose_move", "ai", expires=0.000001)
    broker.send("choose_move", "ai", JOB | {"ai_level": 9})

    assert "error" in broker.receive()


@pytest.mark.parametrize(
    ("name", "queue", "id_field"),
    [("choose_move", "ai", "game_id"), ("review", "analysis", "question_id")],
)
def test_a_jobs_lines_name_its_task_and_what_it_is_for(broker, worker, name, queue, id_field):
    reply_to = {id_field: "k3v9x0q2"}
    broker.send(name, queue, JOB | {"position": None}, reply_to=reply_to)
    broker.receive()
    broker.send(name, queue, JOB | {"position": None})  # Its lines must not carry the id.
    broker.receive()

    refusal, job = logged(worker, **reply_to)
    assert list(refusal) == ["time", "level", "logger", "message", "task", id_field]
    assert (refusal["level"], refusal["task"]) == ("warning", f"aiworker.{name}")
    assert "position must be a string" in refusal["message"]
    assert (job["level"], job["message"], job["task"]) == ("info", "job", f"aiworker.{name}")
    assert job["duration_ms"] >= 0


def assert_every_share_works(broker):
    broker.hold("ai")
    broker.send("choose_move", "ai")
    assert "move" in broker.receive()
    broker.send("analyse", "analysis", JOB | {"time_ms": 1})
    assert "moves" in broker.receive()
    broker.client.lpush("let-go", 1)
    assert "held" in broker.receive()


def test_it_works_on_after_redis_is_emptied(broker, worker):
    broker.client.flushall()

    assert_every_share_works(broker)


def test_after_an_outage_in_the_middle_of_jobs_it_reports_itself_and_works_on(broker, worker):
    broker.hold("ai")
    broker.hold("analysis")
    broker.server.kill()
    try:
        outage = eventually(lambda: logged(worker, logger="aiworker.consumer"))
    finally:
        broker.server.start()

    heartbeat = broker.receive("rooms.ai_heartbeat")
    assert (heartbeat["worker"] in worker.output, heartbeat["solutions"]) == (True, [])
    broker.client.lpush("let-go", 1, 1)
    assert {broker.receive()["held"] for _ in range(2)} == {"ai", "analysis"}
    assert_every_share_works(broker)
    assert "Redis can't be reached" in outage[0]["message"]
    assert "task" not in outage[0]
    assert PASSWORD not in worker.output
    assert all(line.startswith("{") for line in worker.output.split("is ready")[1].splitlines()[1:])


def test_however_long_redis_is_away_it_is_tried_every_second(monkeypatch):
    slept, slept_before_try = [], []
    monkeypatch.setattr("kombu.utils.functional.sleep", slept.append)
    connection = Connection("memory://")
    connect = connection.transport.establish_connection

    def refuse_for_ten_minutes():
        slept_before_try.append(sum(slept))
        if sum(slept) < 600:
            raise connection.connection_errors[0]
        return connect()

    monkeypatch.setattr(connection.transport, "establish_connection", refuse_for_ten_minutes)

    assert PromptConsumer.ensure_connected(None, connection).connected
    assert max(later - earlier for earlier, later in pairwise(slept_before_try)) == 1


@pytest.mark.parametrize(
    ("processes", "queues", "quick_moves", "analysis"),
    [
        (1, ["ai", "analysis"], 0, 0),
        (2, ["ai", "analysis"], 0, 1),
        (9, ["ai", "analysis"], 1, 4),
        (4, ["ai"], 1, 0),
        (4, ["analysis"], 0, 0),
    ],
)
def test_any_pool_is_shared_out_and_leaves_celery_a_process(
    processes, queues, quick_moves, analysis
):
    assert Shares.of(processes, queues) == (quick_moves, analysis)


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
