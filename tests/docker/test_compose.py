import json
import shlex
from contextlib import ExitStack
from functools import partial
from types import SimpleNamespace

import psutil
import psycopg
import pytest

from tests.docker.stack import Container, Image, compose, services
from tests.support.api import Api
from tests.support.processes import eventually, free_port
from tests.support.sockets import socket
from tests.support.watching import METRICS_TOKEN, log_entries, metric

SECRETS = {
    "POSTGRES_PASSWORD": "one1secret",
    "REDIS_PASSWORD": "another2secret",
    "BAGHBAKRI_SECRET_KEY": "a-third-secret-that-is-longer-than-fifty-characters",
}


@pytest.fixture(scope="module")
def declared():
    return services({**SECRETS, "BAGHBAKRI_METRICS_TOKEN": METRICS_TOKEN})


@pytest.fixture(scope="module")
def images(declared, tmp_path_factory):
    """By service."""
    files = {
        name: each["build"]["dockerfile"] for name, each in declared.items() if "build" in each
    }
    built = {file: Image(file, tmp_path_factory.mktemp("image")) for file in set(files.values())}
    return {name: built[file] for name, file in files.items()}


@pytest.fixture(scope="module")
def stack(declared, images, postgres):
    """Everything runs, and `before_ai` is what /readyz said while the AI service was missing."""
    web, worker, redis = (str(free_port()) for _ in range(3))
    addresses = {
        "postgres:5432": f"127.0.0.1:{postgres.port}",
        "redis:6379": f"127.0.0.1:{redis}",
        "0.0.0.0": "127.0.0.1",
        "8000": web,
        "8001": worker,
    }
    _create_as_the_image_does(postgres, declared["postgres"]["environment"])
    parts = {
        name: Container(declared[name], addresses, images[name])
        for name in ("migrate", "web", "worker", "ai")
    }
    parts["redis"] = Container(_on_port(declared["redis"], redis), addresses)
    url = f"http://127.0.0.1:{web}"
    with ExitStack() as running:
        running.enter_context(parts["redis"])
        assert parts["migrate"].start(wait=False).popen.wait(180) == 0, parts["migrate"].output
        for name in ("web", "worker"):
            running.callback(parts[name].start(wait=False).close)
        for name in ("web", "worker"):
            parts[name].wait_until_ready()
        readyz = partial(Api(url).http.get, f"{url}/readyz")
        before_ai = readyz()
        running.enter_context(parts["ai"])
        eventually(lambda: readyz().is_success, 180)
        worker_url = f"http://127.0.0.1:{worker}"
        yield SimpleNamespace(
            **parts, url=url, worker_url=worker_url, readyz=readyz, before_ai=before_ai
        )


def _create_as_the_image_does(postgres, environment):
    user, password = environment["POSTGRES_USER"], environment["POSTGRES_PASSWORD"]
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute(f"CREATE USER {user} PASSWORD '{password}'")
        connection.execute(f"CREATE DATABASE {user} OWNER {user}")


def _on_port(redis, port):
    kind, program, *check = redis["healthcheck"]["test"]
    return {
        **redis,
        "command": [*redis["command"], "--bind", "127.0.0.1", "--port", port],
        "healthcheck": {"test": [kind, program, "-p", port, *check]},
    }


@pytest.mark.parametrize("secret", SECRETS)
def test_no_secret_has_a_default(secret):
    refusal = compose("config", variables={**SECRETS, secret: ""})

    assert refusal.returncode != 0
    assert secret in refusal.stderr


def test_no_image_runs_as_root_and_all_share_one_user(images):
    assert {image.all("USER")[-1] for image in images.values()} == {"10001"}


def test_whatever_keeps_running_has_a_health_check(declared):
    assert {name for name in declared if "healthcheck" not in declared[name]} == {
        "migrate",
        "solve",
    }


def test_the_ai_service_has_no_way_to_the_database(declared):
    assert set(declared["ai"]["environment"]) == {
        "REDIS_URL",
        "BAGHBAKRI_LOG_LEVEL",
        "BAGHBAKRI_LOG_FORMAT",
    }
    assert not declared["ai"]["networks"].keys() & declared["postgres"]["networks"].keys()


def test_the_stack_plays_against_an_ai_that_has_no_django(stack):
    me = Api(stack.url).guest()
    game = me.post("/games", opponent="ai", side="tiger", ai_level=3)

    with socket(me, f"/games/{game['id']}?after=1") as listener:
        assert listener.next("move")["side"] == "goat"

    for absent in ("django", "psycopg", "gameserver"):
        assert "No module named" in stack.ai.run("python", "-c", f"import {absent}").stderr
    eventually(lambda: metric(stack.worker_url, "ai_wait_seconds_count"))
    assert log_entries(stack.web, route="/api/v1/games", status=201)


def test_only_the_ai_service_loads_numba(stack):
    me = Api(stack.url).guest()
    asked = me.post("/analyses", ruleset="bagh-chal", position="TG3/5/5/5/TT2T t 15 4")
    assert me.get(f"/analyses/{asked['id']}", wait_seconds=60)["status"] == "done"
    me.get("/ai-levels")

    def has_numba(part):
        return any("llvmlite" in each.path for each in psutil.Process(part.popen.pid).memory_maps())

    assert [has_numba(part) for part in (stack.web, stack.worker, stack.ai)] == [False, False, True]


def test_the_ai_images_warm_up_and_the_solve_service_run(stack, declared, images):
    warm_up = shlex.split(images["ai"].all("RUN")[-1])
    solve = [*json.loads(images["solve"].all("ENTRYPOINT")[0]), *declared["solve"]["command"]]

    assert stack.ai.run(*warm_up).returncode == 0
    assert stack.migrate.run(*solve, "--estimate").returncode == 0


def test_it_is_not_ready_without_an_ai_worker(stack):
    assert stack.before_ai.status_code == 503
    assert stack.before_ai.json()["checks"] == {
        "database": True,
        "broker": True,
        "ai_worker": False,
    }


def test_without_redis_it_is_healthy_but_not_ready(stack):
    stack.redis.kill()
    try:
        assert stack.readyz().json()["checks"]["broker"] is False
        assert stack.web.is_ready()
        assert [metric(stack.url, "up", part=part) for part in ("database", "broker")] == [1, 0]
    finally:
        stack.redis.start()
    eventually(lambda: stack.readyz().json()["checks"]["broker"])


def test_the_queue_shows_a_job_that_no_worker_takes(stack):
    assert stack.ai.stop() == 0

    Api(stack.url).guest().post("/games", opponent="ai", side="tiger")

    eventually(lambda: metric(stack.url, "queue_depth", queue="ai"))
    assert metric(stack.url, "games_awaiting_ai") == 1
    assert stack.worker.stop() == 0
