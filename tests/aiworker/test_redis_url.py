"""One URL means one thing to every client. The Redis here speaks only TLS."""

import asyncio
import json
import subprocess
from functools import partial

import kombu
import pytest
import redis
import redis.asyncio

from aiworker.redis_url import WrongRedisUrl, adopt_redis_url
from tests.support.commands import python
from tests.support.processes import Redis, free_port, site_environment

PASSWORD, ENCODED = "a;b@c/d", "a;b%40c%2Fd"


class RedisWithTls(Redis):
    """Its certificate signs itself, and names `localhost`."""

    def __init__(self, folder):
        super().__init__()
        self.port, self.certificate, key = free_port(), folder / "cert.pem", folder / "key.pem"
        request = "req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost"
        names = ["-addext", "subjectAltName=DNS:localhost"]
        files = ["-keyout", key, "-out", self.certificate]
        subprocess.run(
            ["openssl", *request.split(), *names, *files], check=True, capture_output=True
        )
        options = {
            "port": 0,
            "tls-port": self.port,
            "tls-cert-file": self.certificate,
            "tls-key-file": key,
            "tls-auth-clients": "no",
            "requirepass": PASSWORD,
        }
        self.command += [
            word for name, value in options.items() for word in (f"--{name}", str(value))
        ]
        self.url = self.at("localhost", "ssl_ca_certs={ca}")

    def at(self, host, query):
        return f"rediss://:{ENCODED}@{host}:{self.port}/3?{query.format(ca=self.certificate)}"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with RedisWithTls(tmp_path_factory.mktemp("tls")) as server:
        yield server


def celery_connects(url):
    with kombu.Connection(url) as connection:
        connection.connect()


def redis_py_connects(url):
    with redis.from_url(url, retry=None) as client:
        client.ping()


def asyncio_connects(url):
    async def ping():
        async with redis.asyncio.from_url(url, retry=None) as client:
            await client.ping()

    asyncio.run(ping())


@pytest.mark.parametrize("connect", [celery_connects, redis_py_connects, asyncio_connects])
@pytest.mark.parametrize(
    ("host", "query", "trusted"),
    [
        ("localhost", "", False),
        ("127.0.0.1", "ssl_ca_certs={ca}", False),
        ("localhost", "ssl_ca_certs={ca}&ssl_cert_reqs=CERT_REQUIRED", True),
        ("127.0.0.1", "ssl_ca_certs={ca}&ssl_check_hostname=0", True),
        ("127.0.0.1", "ssl_cert_reqs=CERT_NONE&health_check_interval=30", True),
    ],
)
@pytest.mark.slow
def test_every_kind_of_client_trusts_the_same_servers(
    server, monkeypatch, connect, host, query, trusted
):
    monkeypatch.setenv("REDIS_URL", server.at(host, query))
    attempt = partial(connect, adopt_redis_url())

    if trusted:
        attempt()
    else:
        with pytest.raises(Exception, match="CERTIFICATE_VERIFY_FAILED"):
            attempt()


EVERY_CLIENT = """
import json
from asgiref.sync import async_to_sync
from aiworker.app import app as ai_app
ai_app.send_task("probe", queue="games")

import django; django.setup()
from channels.layers import get_channel_layer
from gameserver.operations.broker import queue_depths
from rooms.core.limits import counters
from rooms.play.ai.broker import app as games_app
games_app.send_task("probe", queue="ai")
counters.PATIENCE_SECONDS = 30
counters.with_counters(lambda storage: storage.incr("probe", 600))

async_to_sync(get_channel_layer().group_send)("probe", {"type": "probe"})
print("depths", json.dumps(queue_depths()))
"""


def test_all_of_our_clients_reach_it_whatever_celerys_own_variable_says(server, tmp_path):
    environment = site_environment(
        tmp_path,
        DJANGO_SETTINGS_MODULE="gameserver.settings",
        REDIS_URL=f"{server.url}&ssl_cert_reqs=CERT_REQUIRED&health_check_interval=30",
        CELERY_BROKER_URL="memory://",
    )

    said = python("-c", EVERY_CLIENT, environment=environment)

    depths = json.loads(said.partition("depths ")[2].splitlines()[0])
    assert (depths["ai"], depths["games"]) == (1, 1)
    with redis.from_url(server.url) as client:
        assert client.keys("LIMITS*probe")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis://:hunter2@localhost?colour=red", "can't have colour"),
        ("redis://:hunter2@localhost?ssl_cert_reqs=required", "must begin with rediss://"),
        ("rediss://:hunter2@localhost?ssl_cert_reqs=maybe", "required, optional or none"),
        ("rediss://:hunter2@localhost?ssl_check_hostname=maybe", "true or false"),
        ("rediss://:hunter2@localhost?ssl_ca_certs=/absent.pem", "names no file"),
        ("redis://me:1?hunter2=x@localhost", "Percent-encode"),
    ],
)
def test_a_wrong_option_is_named_and_no_password_is_quoted(monkeypatch, url, cause):
    monkeypatch.setenv("REDIS_URL", url)

    with pytest.raises(WrongRedisUrl, match=cause) as refusal:
        adopt_redis_url()

    assert "hunter2" not in str(refusal.value)
